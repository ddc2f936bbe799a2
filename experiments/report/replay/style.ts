/** The viewer fills the window and never scrolls as a whole, so its controls and each side's heading stay in view. */
const FRAME = `
html:has(.viewer[open]) { overflow: hidden; }
.viewer { width: 100vw; height: 100dvh; max-width: none; max-height: none; margin: 0; padding: 0; border: 0; overflow: hidden; color: var(--ink); font-size: 13px; line-height: 1.3; outline: none; }
.viewer[open] { display: grid; grid-template: "bar bar" auto "scene commentary" minmax(0, 1fr) "controls controls" auto / minmax(0, 1fr) clamp(260px, 26vw, 420px); }
.viewer button { padding: 0; background: none; border: 0; text-align: left; cursor: pointer; }
.viewer :focus-visible { outline: 2px solid var(--ink); outline-offset: 1px; }
.bar { grid-area: bar; display: flex; gap: 6px; align-items: center; padding: 6px 10px; border-bottom: 1px solid var(--line); }
.bar .title { flex: 1; margin: 0 6px; font-size: 14px; }
.games { display: flex; gap: 6px; }
.viewer .bar button, .viewer .buttons button, .bar select { flex: none; min-width: 34px; height: 32px; padding: 0 8px; background: white; border: 1px solid #8c959f; border-radius: 6px; text-align: center; white-space: nowrap; touch-action: manipulation; }
.viewer .bar button:hover, .viewer .buttons button:hover { background: var(--wash); }
.viewer button:disabled { opacity: 0.4; cursor: default; }
.viewer button svg { display: block; width: 16px; margin: auto; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.controls { grid-area: controls; display: flex; gap: 4px 14px; align-items: center; padding: 4px 10px; border-top: 1px solid var(--line); }
.buttons { display: flex; gap: 6px; }
.viewer .buttons button { min-width: 42px; height: 40px; }
.timeline { position: relative; flex: 1; min-width: 0; }
.chances { height: 76px; font-size: 11px; }
.chances svg { position: absolute; }
.step { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; appearance: none; cursor: pointer; }
.step::-webkit-slider-thumb { appearance: none; width: 16px; height: 76px; }
.timeline:has(:focus-visible) { outline: 2px solid var(--ink); }
.spoken { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
[data-player] { --player: var(--blue); }
[data-player="2"] { --player: var(--orange); }
[data-player="3"] { --player: #009e73; }
[data-player="4"] { --player: #cc79a7; }
`;

const TABLE = `
.scene { grid-area: scene; display: flex; flex-direction: column; gap: 6px; padding: 6px; background: #e9edf1; }
.half { flex: 1 1 0; display: flex; gap: 6px; min-height: 0; }
.area { flex: 1; display: flex; flex-direction: column; min-width: 0; background: #f8fafb; border-radius: 8px; container-type: inline-size; }
.area.acting { box-shadow: 0 0 0 2px var(--player); }
.near .area, .near .cards { flex-direction: column-reverse; }
.heading { display: flex; flex-wrap: wrap; gap: 1px 12px; align-items: center; padding: 4px 8px; background: white; border-left: 6px solid var(--player, var(--soft)); border-radius: 8px; }
.heading h3 { flex: 1 1 auto; margin: 0; font-size: 1em; }
.area[data-player] h3::after { content: " · to move"; color: var(--soft); font-weight: 400; white-space: nowrap; }
.area:not(.acting) h3::after { visibility: hidden; }
.chance, .gauge { display: flex; gap: 5px; align-items: center; white-space: nowrap; font-variant-numeric: tabular-nums; }
.chance { color: var(--soft); font-size: 0.92em; }
.gauge b { font-size: 1.3em; }
.gauge i { width: clamp(28px, 12cqw, 120px); height: 8px; border-radius: 4px; background: linear-gradient(90deg, var(--player, var(--soft)) var(--full), var(--line) 0); }
.cards { flex: 1; display: flex; flex-direction: column; gap: 5px; min-height: 0; padding: 5px 8px; overflow: auto; }
.piles, .rows { flex: none; display: flex; flex-wrap: wrap; gap: 3px 16px; }
.piles { gap: 3px 5px; align-items: center; font-size: 0.9em; }
.facts { margin-left: 4px; color: var(--soft); }
.viewer .pile { padding: 2px 7px; background: white; border: 1px solid #b6bec8; border-radius: 4px; box-shadow: 2px 2px 0 var(--line); white-space: nowrap; }
.rows.front { flex: 1 0 auto; flex-wrap: nowrap; gap: 6px; }
.row { max-width: 100%; }
.pieces { display: flex; flex-wrap: wrap; gap: 4px; }
.label { display: block; margin-bottom: 2px; color: var(--soft); font-size: 10px; line-height: 1.1; letter-spacing: 0.04em; text-transform: uppercase; }
.front .row { flex: 1; min-width: 0; padding: 4px 5px; background: #eef2f6; border-radius: 6px; }
.half:not(.near) .front .row { align-content: end; }
.pile.folded { display: none; }
.board .rows { flex-direction: column; align-items: center; }
.piece { --tone: #8c959f; max-width: 100%; font-size: 11px; line-height: 1.2; overflow-wrap: break-word; }
.viewer .face { display: block; width: 100%; }
.face > * { display: block; }
.piece.changed { box-shadow: 0 0 0 3px #f5d76e; }
.card { min-width: 72px; max-width: min(100%, 112px); padding: 3px 5px; background: white; border: 1px solid var(--tone); border-top-width: 4px; border-radius: 5px; }
.card:not(:has(.figure)) { max-width: min(100%, 220px); }
.card.spent { background: #dfe4ea; border-style: dashed; border-top-style: solid; }
.figure { font-size: 1.2em; font-variant-numeric: tabular-nums; white-space: nowrap; }
.damage { margin-left: 4px; padding: 0 4px; color: white; background: #b3261e; border-radius: 7px; font-size: 0.85em; font-weight: 700; }
.line { color: #454c54; }
.chip { align-self: center; padding: 2px 6px; background: white; border: 1px solid var(--tone); border-radius: 9px; }
.chip b { font-weight: 400; }
.card .chip { margin-top: 2px; padding: 1px 4px; background: #fdf6dd; border: 0; border-radius: 3px; }
.back { min-width: 30px; min-height: 38px; padding: 0 4px; display: grid; place-items: center; text-align: center; color: white; background: repeating-linear-gradient(45deg, #454c54 0 4px, #59636e 4px 8px); border-radius: 4px; }
.die, .space { min-width: 30px; min-height: 30px; padding: 2px 5px; display: grid; place-content: center; background: white; border: 1px solid var(--tone); border-radius: 15px; }
.viewer :is(.die, .space) .face { text-align: center; }
.space:has(.line) { border-radius: 6px; }
.die { width: 36px; height: 36px; border: 2px solid var(--ink); border-radius: 7px; font-size: 1.1rem; }
.space[data-tone], .space[data-tone] .line { color: white; background: var(--tone); }
[data-tone=blue] { --tone: var(--blue); }
[data-tone=red] { --tone: #b84f00; }
[data-tone=yellow] { --tone: #d9a400; }
[data-tone=green] { --tone: #007d5b; }
`;

/** The viewer adds the classes `compact`, `tight` and `folded`, one after another, until every side fits. */
const CROWDING = `
.compact .half { flex-basis: auto; }
.compact .cards { gap: 3px; padding: 3px 5px; }
.compact .pieces { gap: 3px; }
.compact .card { min-width: 0; max-width: 100%; padding: 1px 4px; border-top-width: 1px; border-left: 4px solid var(--tone); border-radius: 4px; }
.compact .card.spent { border-top-style: dashed; }
.compact .card .face > * { display: inline; font-size: 1em; }
.compact .card .face > * + * { margin-left: 4px; }
.compact .card .line + .line::before { content: "· "; }
.compact .back { min-height: 17px; }
.compact .rows:not(.front) .card:has(.figure) .line, .tight .card .face > .line { display: none; }
.tight .rows { gap: 3px 8px; }
.tight .row { display: flex; flex-wrap: wrap; gap: 2px 3px; align-items: center; align-content: start; }
.tight .label { margin: 0; }
.tight .pieces { display: contents; }
.tight .card { display: flex; flex-wrap: wrap; gap: 0 3px; }
.tight .card b { font-weight: 400; }
.tight .figure { font-weight: 700; }
.tight .card > .face { width: auto; }
.tight .card .chip { margin: 0; padding: 0 2px; }
.folded .rows:not(.front) { display: none; }
.folded .pile.folded { display: block; }
@container (max-width: 520px) {
  .rows.front { flex-direction: column; gap: 3px; }
  .front .row { flex: 1 0 auto; padding: 3px 4px; }
  .heading { gap: 1px 8px; }
  .area[data-player] h3::after { content: " ◂"; }
}
@container (max-width: 300px) {
  .heading { padding: 2px 5px; font-size: 11px; }
  .heading h3 { flex-basis: 100%; }
  .heading .gauge i { display: none; }
  .heading .chance { flex: 1; gap: 3px; }
  .piles { gap: 2px; font-size: 10px; }
  .viewer .pile { padding: 3px; box-shadow: none; }
  .folded .piles { flex-wrap: nowrap; overflow-x: auto; white-space: nowrap; scrollbar-width: none; }
  .folded .facts { order: -1; margin: 0; }
  .tight .piece { font-size: 10px; }
}
`;

const COMMENTARY = `
.commentary { grid-area: commentary; display: grid; grid-template-rows: minmax(0, 2fr) minmax(0, 3fr); border-left: 1px solid var(--line); }
.commentary p { margin: 0 0 3px; }
.commentary .notice { font-size: 12px; }
.log, .decision { padding: 8px 12px; overflow: auto; }
.log { position: relative; display: flex; flex-direction: column; gap: 6px; color: var(--soft); background: var(--wash); border-bottom: 1px solid var(--line); }
.entry { padding-left: 8px; border-left: 3px solid var(--player, var(--soft)); }
.entry:first-child { margin-top: auto; }
.entry:last-child { color: var(--ink); }
.entry .move { font-weight: 600; }
.entry .event { font-size: 12px; }
.viewer .named { text-decoration: underline dotted #8c959f; text-underline-offset: 2px; cursor: help; }
.commentary .next, .commentary .ending { margin: 4px 0 8px; font-size: 15px; font-weight: 600; }
.commentary .remark { margin: 6px 0; padding: 6px 8px; color: var(--ink); background: #fdf6dd; border-radius: 6px; }
.commentary .mistake { background: #fdeae5; }
.viewer .caveat { color: #9a3d00; font-size: 12px; }
.viewer .moments button { display: block; padding: 3px 0; color: var(--blue); }
.commentary table { width: 100%; font-size: 12px; }
.commentary th, .commentary td { position: static; padding: 3px 4px; background: none; }
.commentary th { color: var(--soft); font-weight: 400; }
.commentary .chosen { font-weight: 700; }
`;

const PHONE = `
@media (max-width: 760px) and (orientation: portrait) {
  .viewer[open] { grid-template: "bar" auto "scene" minmax(0, 1fr) "commentary" 19dvh "controls" auto / minmax(0, 1fr); }
  .commentary { grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr)); border: 0; }
  .controls { flex-direction: column; align-items: stretch; }
  .timeline { flex: none; }
  .viewer .buttons button { flex: 1 1 auto; min-width: 0; padding: 0 6px; }
}
@media (max-width: 760px), (max-height: 500px) {
  .viewer { font-size: 12px; }
  .bar { gap: 4px; padding: 4px 6px; }
  .bar .title { margin: 0 2px; font-size: 11px; line-height: 1.15; }
  .bar .games, .viewer:has([data-player="3"]) .title span { display: none; }
  .viewer .bar button, .bar select { min-width: 30px; padding: 0 4px; }
  .scene, .half { gap: 4px; }
  .scene { padding: 4px; }
  .log, .decision { padding: 5px 7px; border: 0; }
  .commentary .notice, .entry .event, .viewer .caveat, .commentary table { font-size: 11px; }
  .commentary .next, .commentary .ending { margin: 2px 0 4px; font-size: 12px; }
  .controls { padding: 2px 6px 6px; }
  .buttons { gap: 4px; }
  .chances { height: 48px; font-size: 10px; }
}
`;

export const VIEWER_STYLE = FRAME + TABLE + CROWDING + COMMENTARY + PHONE;
