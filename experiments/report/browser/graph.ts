/** Draws the win chances through the game. The slider lies over it, unseen. */
import type * as Commentary from './commentary.js';
import type * as Dom from './dom.js';
import type { Showing } from './viewer.js';

declare const keyMoments: typeof Commentary.keyMoments;
declare const ownedBy: typeof Dom.ownedBy;
declare const percent: typeof Dom.percent;
declare const shape: typeof Dom.shape;

/** Players' lines differ in their dashes as well as their colours. */
export function drawLine(player: number, points: string): SVGElement {
  const dashes = ['none', '7 3', '2 3', '9 3 2 3'][player % 4];
  const style = `fill:none;stroke:var(--player);stroke-width:1.8;stroke-dasharray:${dashes}`;
  return ownedBy(player, shape('polyline', { points, style }));
}

/** With two players, one line says it all. */
export function drawChances(showing: Showing, width: number, height: number): SVGElement {
  const { recording, step } = showing;
  const { frames, seats } = recording;
  // Half of the slider's thumb is left at each end, so that the two line up.
  const [left, right, top, bottom] = [8, width - 8, 14, height - 3];
  const x = (at: number): number => left + ((right - left) * at) / Math.max(1, frames.length - 1);
  const y = (chance: number): number => bottom - (bottom - top) * chance;
  const whose = seats.length > 2 ? "Each player's win chance" : `p1's win chance: ${percent(frames[step].chances[0])}`;
  const lines = (seats.length === 2 ? [0] : [...seats.keys()]).map((player) =>
    drawLine(player, frames.map(({ chances }, at) => `${x(at).toFixed(1)},${y(chances[player]).toFixed(1)}`).join(' ')),
  );
  const marks = keyMoments(showing).map(({ frame, player, isMistake }) => {
    const [cx, cy] = [x(frame), y(frames[frame].chances[seats.length > 2 ? player : 0])];
    return isMistake
      ? shape('path', {
          class: 'mistake',
          d: `M${cx - 4} ${cy - 4}l8 8m0 -8l-8 8`,
          stroke: '#b3261e',
          'stroke-width': 2.5,
        })
      : shape('circle', { class: 'turning-point', cx, cy, r: 4, fill: '#f5d76e', stroke: '#1f2328' });
  });
  const key = [
    shape('tspan', { fill: '#b38600' }, '●'),
    ' turning point ',
    shape('tspan', { fill: '#b3261e', 'font-weight': 700 }, '✕'),
    ' costly move',
  ];
  return shape(
    'svg',
    { width, height, role: 'img', 'aria-label': whose },
    shape('rect', { x: left, y: top, width: right - left, height: bottom - top, fill: '#f4f7fa' }),
    shape('path', { d: `M${left} ${y(1 / Math.max(2, seats.length))}H${right}`, stroke: '#c4ccd4' }),
    shape('text', { x: left, y: 10 }, whose),
    shape('text', { x: right, y: 10, 'text-anchor': 'end', fill: '#59636e' }, ...key),
    ...lines,
    shape('path', { d: `M${x(step)} ${top}V${bottom}`, stroke: '#1f2328', 'stroke-width': 2 }),
    ...marks,
  );
}
