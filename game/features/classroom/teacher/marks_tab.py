"""The Marks tab, for the teacher alone."""

from functools import partial

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _
from game.features.classroom.contests import attribution, contest_results
from game.features.classroom.exports.file_names import file_name
from game.features.classroom.exports.spreadsheet import marks_sheet, spreadsheet
from game.features.classroom.exports.workbook import save_workbook
from game.features.classroom.teacher import reports
from game.features.classroom.teacher.name_dialog import NameDialog
from game.features.classroom.teacher.tab import Tab
from game.views.markup.html import Child, h
from game.views.markup.widgets import close_button
from game.views.shell.inputs import Input


class MarksTab(Tab):
    async def read(self) -> None:
        self._pupils = await contest_results.marked(self.data, self.contest)
        self._report = reports.marks_tab(self.contest, self._pupils)
        results = await contest_results.results(self.data, self.contest)
        self._questions = reports.open_questions(self.contest, results)

    def markup(self) -> Child:
        return self._questions, self._report

    def do_csv(self, _button: Input) -> None:
        text = spreadsheet(self.contest, reports.by_name(self._pupils))
        self.shell.devices.files.download(file_name(self.contest.name, self.day, "csv"), text, "text/csv")

    async def do_workbook(self, _button: Input) -> None:
        sheet = marks_sheet(self.contest, reports.by_name(self._pupils))
        self.shell.notify(_("Making the workbook…"))
        await save_workbook(self.shell, file_name(self.contest.name, self.day, "xlsx"), [sheet])

    async def do_show(self, button: Input) -> None:
        pupil = next(each for each in self._pupils if each.entry.id == button.value)
        correct = h("div.actions", close_button(_("Correct the name"), "correct", "quiet"))
        if await self.shell.dialog(pupil.name, reports.pupils_work(pupil), correct).answer():
            await self._correct_name(pupil.entry.id)

    async def _correct_name(self, entry_id: str) -> None:
        results = await contest_results.results(self.data, self.contest)
        result = next((each for each in results if each.entry.id == entry_id), None)
        if result is None:
            raise TableError(_("That result has been removed."))
        save = partial(attribution.correct_name, self.data, results, result)
        await NameDialog(self.shell, result.name, result.written, save, None).answer()
        await self.refresh()

    async def do_remove(self, button: Input) -> None:
        pupil = next(each for each in self._pupils if each.entry.id == button.value)
        text = _("Their result leaves this contest. It can be handed in again.")
        if await self.shell.confirm(_("Remove {name}?", name=quoted(pupil.name)), text, _("Remove")):
            await contest_results.remove_entry(self.data, pupil.entry)
            await self.read()

    async def do_rename(self, _button: Input) -> None:
        save = partial(contest_results.rename, self.data, self.contest.id)
        await NameDialog(self.shell, _("Rename the contest"), self.contest.title, save).answer()
        stored = contest_results.CONTESTS.get(self.data, self.contest.id)
        if stored and stored.contest != self.contest and not self.page.closed:
            self.shell.reload()

    async def do_delete(self, _button: Input) -> None:
        text = _("The contest and every result in it go from this device. This can't be undone.")
        if await self.shell.confirm(_("Erase {name}?", name=quoted(self.contest.name)), text, _("Erase")):
            await contest_results.delete(self.data, self.contest.id)
            self.shell.go(routes.CLASS.address(), replace=True)
