import type { Confusion } from './cogtutor';

const SHADES = ' ░▒▓█';
const CELL = 28;
const MARGIN = 220;

/** For a terminal. Any share above 2% shows. */
export function heatMapText({ classes, shares }: Confusion): string {
  const width = Math.max(...classes.map((name) => name.length));
  const number = (index: number) => String(index + 1).padStart(3);
  const shade = (share: number) => SHADES.charAt(share < 0.02 ? 0 : Math.ceil(share * 4));
  const rows = shares.map((row, index) => {
    const cells = row.map((share) => ` ${shade(share).repeat(2)}`).join('');
    return `${classes[index]?.padEnd(width)}${number(index)}${cells}`.trimEnd();
  });
  return [' '.repeat(width + 3) + classes.map((_, index) => number(index)).join(''), ...rows].join(
    '\n',
  );
}

export function heatMapSvg({ classes, shares }: Confusion): string {
  const size = MARGIN + CELL * classes.length + 10;
  const middle = (index: number) => MARGIN + CELL * (index + 0.5);
  const labels = classes.flatMap((name, index) => {
    const text = name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return [
      `<text x="${MARGIN - 6}" y="${middle(index)}" text-anchor="end">${text}</text>`,
      `<text transform="translate(${middle(index)} ${MARGIN - 6}) rotate(-90)">${text}</text>`,
    ];
  });
  const cells = shares.flatMap((row, y) =>
    row.map((share, x) => (share < 0.005 ? '' : cell(middle(x), middle(y), share))),
  );
  const side = CELL * classes.length;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" width="${size}" font-family="sans-serif" font-size="11" dominant-baseline="central">`,
    `<rect width="${size}" height="${size}" fill="#fff"/>`,
    `<text x="10" y="20" font-size="13">Rows: the true class</text>`,
    `<text x="10" y="40" font-size="13">Columns: the predicted class</text>`,
    `<text x="10" y="60" font-size="13">Cells: per cent of the row</text>`,
    `<rect x="${MARGIN}" y="${MARGIN}" width="${side}" height="${side}" fill="#f6f6fa"/>`,
    ...labels,
    ...cells.filter(Boolean),
    '</svg>\n',
  ].join('\n');
}

function cell(x: number, y: number, share: number): string {
  const place = `x="${x - CELL / 2}" y="${y - CELL / 2}" width="${CELL}" height="${CELL}"`;
  const ink = share > 0.6 ? '#fff' : '#1a1d33';
  return (
    `<rect ${place} fill="#2d3aa3" fill-opacity="${share.toFixed(2)}"/>` +
    `<text x="${x}" y="${y}" text-anchor="middle" fill="${ink}">${Math.round(100 * share)}</text>`
  );
}
