// Reads what a player sees from a screenshot, by the colours of the oak theme.

export const isAccent = (red, green, blue) => red === 0xe6 && green === 0xbb && blue === 0x60;
const isWood = (red, green, blue) => red > 190 && green > 150 && green < 200 && blue > 105 && blue < 140;
const isRed = (red, green) => red > 2 * green && red > 70;

/** The smallest rectangle round the pixels of a kind, in the screenshot's pixels. */
export function boundsOf({ width, height, data }, isOfKind) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    // A run of them, to pass over letters and specks.
    for (let x = 0, run = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      run = isOfKind(data[at], data[at + 1], data[at + 2]) ? run + 1 : 0;
      if (run < 16) continue;
      left = Math.min(left, x - 15);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = y;
    }
  }
  return { left, top, right, bottom };
}

/** The rectangle of the rows and columns that have much wood. It leaves out small boards, such as the daily puzzle's. */
function boundsOfWood({ width, height, data }) {
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (!isWood(data[at], data[at + 1], data[at + 2])) continue;
      columns[x]++;
      rows[y]++;
    }
  }
  const [[left, right], [top, bottom]] = [columns, rows].map((counts) => {
    const least = Math.max(...counts) / 3;
    return [counts.findIndex((count) => count > least), counts.findLastIndex((count) => count > least)];
  });
  return { left, top, right, bottom };
}

/** Where a board of nine by nine is, in CSS pixels. */
export class Board {
  /** `scale` is the screenshot's pixels for each CSS pixel. Nothing is found if no wood is in sight. */
  static find(picture, scale) {
    const { left, top, right, bottom } = boundsOfWood(picture);
    const [x, y] = [(left + right + 1) / 2 / scale, (top + bottom + 1) / 2 / scale];
    return right > left ? Object.assign(new Board(), { x, y, square: (right - left) / 9 / scale, scale }) : undefined;
  }

  centre(name) {
    const { x, y, square } = this;
    return [x + (name.charCodeAt(0) - "e".charCodeAt(0)) * square, y - (Number(name[1]) - 5) * square];
  }

  /** The pixels in the middle of a square. */
  patch({ width, data }, name) {
    const [x, y] = this.centre(name).map((css) => Math.round(css * this.scale));
    const reach = Math.round(0.26 * this.square * this.scale);
    const pixels = [];
    for (let row = y - reach; row < y + reach; row++) {
      for (let at = 4 * (row * width + x - reach); at < 4 * (row * width + x + reach); at += 4) {
        pixels.push([data[at], data[at + 1], data[at + 2]]);
      }
    }
    return pixels;
  }

  /** The position, as OpenTafl writes it. */
  read(picture) {
    const pieceOn = (name) => {
      const pixels = this.patch(picture, name);
      const has = (isSo) => pixels.filter((pixel) => isSo(...pixel)).length > 0.18 * pixels.length;
      if (has((red, green, blue) => blue > 190)) return "T";
      if (has((red, green, blue) => blue > red + 15 && blue < 135)) return "K";
      return has(isRed) ? "t" : ".";
    };
    const ranks = [..."123456789"].map((rank) => [..."abcdefghi"].map((file) => pieceOn(file + rank)).join(""));
    return `/${ranks.join("/")}/`.replace(/\.+/g, (gap) => gap.length);
  }
}
