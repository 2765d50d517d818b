// Measures every text that is painted on a canvas from now on: its ink against the worst pixel that the ink covers.
// If a colour is `planted`, all text is painted in it.
(planted) => {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText } = context;
  const worst = {};
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const shade = ([red, green, blue]) =>
    0.2126 * linear(red / 255) + 0.7152 * linear(green / 255) + 0.0722 * linear(blue / 255) + 0.05;

  context.fillText = function (text, x, y, widest) {
    if (!this.fillStyle.startsWith("#")) return; // A translucent highlight under a numeral would flatter the result.
    if (planted) this.fillStyle = planted;
    const ink = this.fillStyle.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    const reach = this.measureText(text);
    const corner = (dx, dy) => this.getTransform().transformPoint({ x: x + dx, y: y + dy });
    const from = corner(-reach.actualBoundingBoxLeft, -reach.actualBoundingBoxAscent);
    const to = corner(reach.actualBoundingBoxRight, reach.actualBoundingBoxDescent);
    const pixels = () => this.getImageData(from.x, from.y, Math.ceil(to.x - from.x), Math.ceil(to.y - from.y)).data;
    const before = pixels();
    fillText.call(this, text, x, y, widest);
    const after = pixels();
    for (let at = 0; at < after.length; at += 4) {
      if (ink.every((_, k) => after[at + k] === before[at + k])) continue;
      const shades = [shade(ink), shade(before.subarray(at, at + 3))];
      worst[text] = Math.min(worst[text] ?? 21, Math.max(...shades) / Math.min(...shades));
    }
  };
  window.stopMeasuring = () => {
    context.fillText = fillText;
    return worst;
  };
}
