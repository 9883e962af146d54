export interface Series {
  name: string;
  points: [x: number, y: number][];
  /** A level to compare with, drawn dashed and without marks. */
  isReference?: boolean;
}

export interface Plot {
  title: string;
  xLabel: string;
  yLabel: string;
  series: Series[];
}

const [WIDTH, HEIGHT] = [640, 380];
const [LEFT, RIGHT, TOP, BOTTOM] = [68, 612, 68, 324];
const COLOURS = ["#0072b2", "#d55e00", "#009e73"];
const REFERENCE_COLOUR = "#666";

interface Axis {
  ticks: number[];
  place(value: number): number;
}

/** Round ticks that span the values. */
function axisFor(values: number[], from: number, to: number): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 7;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => Number(((first + i) * step).toPrecision(10))),
    place: (value: number): number => Number((from + ((value / step - first) / steps) * (to - from)).toFixed(1)),
  };
}

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${content}</text>`;
}

function tickLabels({ ticks }: Axis): string[] {
  const digits = Math.max(...ticks.map((tick) => String(tick).split(".")[1]?.length ?? 0));
  return ticks.map((tick) => tick.toLocaleString("en", { minimumFractionDigits: digits }));
}

/** A line chart on a white ground, so that it reads on a dark page too. Its texts are taken to be plain. */
export function svgOf({ title, xLabel, yLabel, series }: Plot): string {
  const along = (coordinate: number): number[] => series.flatMap(({ points }) => points.map((p) => p[coordinate]));
  const [x, y] = [axisFor(along(0), LEFT, RIGHT), axisFor(along(1), BOTTOM, TOP)];
  const middle = 'text-anchor="middle"';
  const parts = [
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(LEFT, 26, title, 'font-size="15" font-weight="bold"'),
    ...tickLabels(y).flatMap((label, i) => [
      `<path d="M${LEFT} ${y.place(y.ticks[i])}H${RIGHT}" stroke="${i === 0 ? "#222" : "#e2e2e2"}"/>`,
      text(LEFT - 8, y.place(y.ticks[i]), label, 'text-anchor="end" dy="4"'),
    ]),
    ...tickLabels(x).flatMap((label, i) => [
      `<path d="M${x.place(x.ticks[i])} ${BOTTOM}v5" stroke="#222"/>`,
      text(x.place(x.ticks[i]), BOTTOM + 20, label, middle),
    ]),
    text((LEFT + RIGHT) / 2, HEIGHT - 12, xLabel, middle),
    text(-(TOP + BOTTOM) / 2, 18, yLabel, `${middle} transform="rotate(-90)"`),
  ];
  for (const [i, { name, points, isReference }] of series.entries()) {
    const colour = isReference ? REFERENCE_COLOUR : COLOURS[i % COLOURS.length];
    const stroke = `fill="none" stroke="${colour}" stroke-width="2"${isReference ? ' stroke-dasharray="6 4"' : ""}`;
    const places = points.map((point) => [x.place(point[0]), y.place(point[1])]);
    parts.push(
      `<polyline points="${places.join(" ")}" ${stroke}/>`,
      ...(isReference ? [] : places.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5" fill="${colour}"/>`)),
      `<path d="M${LEFT + i * 140} 46h26" ${stroke}/>`,
      text(LEFT + i * 140 + 32, 50, name),
    );
  }
  const size = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`;
  const style = 'font-family="sans-serif" font-size="13" fill="#222"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" ${style}>\n${parts.join("\n")}\n</svg>\n`;
}
