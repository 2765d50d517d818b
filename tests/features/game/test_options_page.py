"""The options page, on a simulated device."""

TOO_LONG = "x" * 30


def is_invalid(tab, field):
    return tab.field(field).attributes.get("aria-invalid") == "true"


def test_solo_and_back_keeps_the_second_player_and_the_handicaps(device):
    tab = device.open("#/twelve/options?players=2&bots=0")
    tab.fill("name:0", "Ann").fill("name:1", "Bo").fill("handicap", "on").fill("delay:0", 3).fill("headstart:1", 5)
    tab.fill("count-1").fill("count-2").press("Start")
    seats = [(seat.name, seat.handicap("delay"), seat.handicap("headstart")) for seat in tab.match.setup.seats]
    assert seats == [("Ann", 3, 0), ("Bo", 0, 5)]


def test_a_solo_game_has_no_handicap(device):
    tab = device.open("#/twelve/options?players=Ann,Bo&bots=0&delay=3,4").fill("count-1")
    assert "Handicap" not in tab.markup.text
    assert [seat.has_handicap for seat in tab.press("Start").match.setup.seats] == [False]


def test_a_seat_that_comes_back_does_not_repeat_a_profile_or_a_colour(device):
    device.add_player("Bo")
    tab = device.open("#/twelve/options?players=Ann,Cy&bots=0")
    tab.click(tab.field("pick:1:bo"))
    tab.fill("count-1").press("Bo").fill("count-2")
    first, second = tab.page.form.seats
    assert (first.profile, second.profile, second.name) == ("bo", "", "")
    assert first.colour != second.colour


def test_a_refused_number_names_its_field_and_blocks_start_until_it_is_corrected(device):
    problem = "“Seconds until you count as stuck” needs to be a whole number from 0 to 60."
    tab = device.open("#/twelve/options").fill("wait", "61").fill("interval-10").press("Start")
    assert tab.notices == [problem, problem]
    assert (tab.field("wait").value, is_invalid(tab, "wait"), tab.screen.focused) == ("61", True, "[id='wait']")
    assert tab.screen.scrolled_to == "[id='wait']"
    assert not is_invalid(tab.fill("wait", "7"), "wait")
    assert tab.press("Start").match.setup.options["wait"] == 7


def test_a_radio_button_replaces_a_refused_number(device):
    tab = device.open("#/shootout/options").fill("target:any", "0")
    assert tab.notices[-1].startswith("“Target” needs to be")
    assert tab.fill("target-500").press("Start").match.setup.options["target"] == 500


def test_a_refused_name_moves_up_with_its_seat_and_goes_with_it(device):
    tab = device.open("#/shootout/options?players=Ann,Bob,Cy,Di&bots=0").fill("name:2", TOO_LONG).press("Remove Ann")
    assert (tab.field("name:1").value, is_invalid(tab, "name:1"), is_invalid(tab, "name:2")) == (TOO_LONG, True, False)
    assert "too long" in tab.press("Start").notices[-1]
    assert [seat.name for seat in tab.press("Remove Cy", "Start").match.setup.seats] == ["Bob", "Di"]


def test_removing_a_seat_leaves_the_same_player_to_start(device):
    tab = device.open("#/shootout/options?players=Ann,Bob,Cy,Di&bots=0&first=2")
    for name, starter in (("Ann", "Bob"), ("Bob", "The highest roll")):
        starters = tab.press(f"Remove {name}").field("first").options
        assert [option.name for option in starters if "selected" in option.attributes] == [starter]


def test_a_repeated_name_is_numbered_and_explained(device):
    tab = device.open("#/duel/options?players=Ann,Bob&bots=0").fill("name:1", "ann")
    assert tab.notices == ["Two players are called ann, so the second will play as “ann 2”."]
    assert [option.name for option in tab.field("first").options][-2:] == ["Ann", "ann 2"]


def test_a_new_profile_takes_the_first_free_seat(device):
    tab = device.open("#/duel/options?bots=0,2").press("New player…").fill("profile-name", "Ann").press("Add player")
    assert tab.press("Start").match.setup.seats[0].profile == device.data.roster().called("Ann").id
    assert [profile.shown for profile in device.data.roster().profiles] == ["You", "Ann"]


def test_the_warning_about_a_small_screen_follows_the_window(device):
    tab = device.open("#/twelve/options?players=3&bots=0", size=(360, 640))
    assert "Three people have little room" in tab.markup.text
    assert "Three people have little room" not in tab.resize(1280, 800).markup.text
    assert len(tab.resize(360, 640).press("Start").match.setup.seats) == 3
