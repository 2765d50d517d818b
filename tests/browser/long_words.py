"""Finds text that a longer language would clip."""

from tests.pseudo import pseudo

# The texts of the top dialog or the page, and those of them that are cut off.
LOOK = """() => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const shown = [...top.querySelectorAll("*")].filter((each) => each.checkVisibility());
    const own = (each) => [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    const labels = (each) => ["aria-label", "alt", "title", "placeholder"].map((name) => each.getAttribute(name) ?? "");
    const texts = shown.flatMap((each) => [...own(each).map((node) => node.data), ...labels(each)]);

    const isCut = (node) => {
        const range = document.createRange();
        range.selectNode(node);
        const { left, right, width } = range.getBoundingClientRect();
        const beyond = (box) => left < box.left - 1 || right > box.right + 1;
        for (let each = node.parentNode; width && each !== document.body; each = each.parentNode) {
            const style = getComputedStyle(each);
            if (each.matches(".control, .scroller, .people, .resumes")) return false;
            if (style.clipPath === "inset(50%)") return false;
            const bounds = style.overflowX !== "visible" || each.matches(".button, .card, .choices span, .tile");
            if (bounds && !each.matches("svg") && beyond(each.getBoundingClientRect())) return true;
        }
        return width > 0 && beyond({ left: 0, right: document.documentElement.clientWidth });
    };
    // A name on a table, and the line of names under a saved game, may end in an ellipsis.
    const read = shown.filter((each) => !each.closest(".spoken, textarea, select, .control bdi, .resume small"));
    const overflows = (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
    const cut = [
        ...read.flatMap(own).filter(isCut).map((node) => `${node.parentNode.className}: ${node.data}`),
        ...read.filter((each) => each.matches(".control") && overflows(each)).map((each) => each.textContent),
    ];
    if (document.documentElement.scrollWidth > innerWidth) cut.push("the page scrolls sideways");
    return { texts: [document.title, ...texts], cut };
}"""
# A player's name is the same in every language, and a table's controls are sized in Python, from their words.
_TEXT_NODES = """() => [...document.body.querySelectorAll(":not(script, style, textarea, bdi, .control, .control *)")]
    .flatMap((each) => [...each.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE)"""
_WRITE = "(nodes, texts) => nodes.forEach((node, at) => (node.data = texts[at]))"


def clipped_when_longer(page):
    """Lengthens the English that is showing, as the pseudo-language would, looks at it, and puts it back."""
    nodes = page.evaluate_handle(_TEXT_NODES)
    english = nodes.evaluate("(nodes) => nodes.map((node) => node.data)")
    nodes.evaluate(_WRITE, [pseudo(text) for text in english])
    cut = page.evaluate(LOOK)["cut"]
    nodes.evaluate(_WRITE, english)
    return [f"long language: clipped: {text}" for text in cut]
