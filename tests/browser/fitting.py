"""Scripts that find what does not fit."""

from pathlib import Path

# What a reader can't see or reach. It takes the number of cards and holes that must be there.
MISFITS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

# What reaches within `margin` pixels of the screen's sides. A table may scroll inside a box of its own.
OUTSIDE = """(margin) => [...document.querySelectorAll("main:not([hidden]) *, dialog[open], dialog[open] *, .notice")]
    .filter((each) => !each.closest(".masthead, .spoken"))
    .filter((each) => !each.matches(".bar, .scroller *, [data-scrolls~=x] *, svg *, legend, option"))
    .filter((each) => {
        const { left, right, width } = each.getBoundingClientRect();
        return width && (left < margin - 0.5 || right > innerWidth - margin + 0.5);
    })
    .map((each) => each.outerHTML.slice(0, 80))"""
OVERFLOWS = "(each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1"
CLIPPED = f"() => [...document.querySelectorAll('.control')].filter({OVERFLOWS}).map((each) => each.dataset.key)"
SCROLLS = "() => ['Width', 'Height'].filter((way) => document.documentElement['scroll' + way] > window['inner' + way])"
