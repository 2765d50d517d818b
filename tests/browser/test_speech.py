"""Reading aloud uses only a voice that is on the device."""

from playwright.sync_api import expect

STUB = """
    window.calls = [];
    window.voices = [
        { name: "remote", lang: "es-ES", localService: false, default: true },
        { name: "English", lang: "en-GB", localService: true, default: false },
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const synthesis = Object.assign(new EventTarget(), {
        getVoices() { window.listed = true; return voices; },
        speak(said) { calls.push(`${said.voice.name}, ${said.lang}`); },
        cancel() { calls.push("cancel"); },
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""
ADD_LOCAL_VOICE = """
    voices.push({ name: "local", lang: "es_MX", localService: true, default: false });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
"""


def test_nothing_is_said_until_the_language_has_a_local_voice(page, ready):
    page.add_init_script(STUB)
    page.goto("#/plink?seed=a&lang=es&speech=on")
    ready(page).wait_for_function("window.listed")
    speaker = page.get_by_role("button", name="Leer en voz alta")
    expect(speaker).to_have_count(0)
    assert page.evaluate("calls") == []
    page.evaluate(ADD_LOCAL_VOICE)
    speaker.click()
    page.goto("#/settings")
    expect(page.get_by_role("switch", name="Leer todo en voz alta")).to_be_checked()
    assert page.evaluate("calls") == ["local, es-MX", "cancel", "local, es-MX", "cancel"]
