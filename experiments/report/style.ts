const PAGE = `
:root { --ink: #1f2328; --soft: #59636e; --line: #d8dee4; --wash: #f4f7fa; --blue: #0072b2; --orange: #d55e00; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: white; font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 900px; margin: auto; padding: 12px 16px 48px; }
article + article, header + article { margin-top: 40px; border-top: 2px solid var(--ink); }
h1 { font-size: 1.6rem; line-height: 1.2; margin: 20px 0 12px; }
h2 { font-size: 1.25rem; margin: 32px 0 8px; }
h3 { font-size: 1rem; margin: 0 0 4px; }
a { color: var(--blue); }
button, select { font: inherit; color: inherit; }
.finding { background: var(--wash); border-left: 4px solid var(--blue); padding: 4px 16px; }
.sentence { margin: 10px 0; }
div.finding .sentence:first-child { font-size: 1.1rem; font-weight: 600; }
.notice, figcaption, small, .key { color: var(--soft); font-size: 0.85rem; margin: 6px 0; }
figure { margin: 28px 0; break-inside: avoid; }
.chart { display: block; max-width: 100%; height: auto; }
.frame { overflow-x: auto; }
@media screen { .chart.scrolls { max-width: none; } }
.chart text { white-space: pre; }
.chart a text { fill: var(--blue); }
.chart a:hover rect, .chart a:focus rect { stroke: var(--ink); stroke-width: 2; }
.narrow { display: none; }
.key { display: flex; flex-wrap: wrap; gap: 2px 16px; }
.ramp { display: inline-block; width: 110px; height: 10px; }
.table { margin: 12px 0; }
summary { cursor: pointer; }
.scroll { overflow: auto; max-height: 70vh; }
table { border-collapse: collapse; font-size: 0.85rem; overflow-wrap: normal; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--line); text-align: left; }
th { position: sticky; top: 0; background: var(--wash); vertical-align: bottom; }
th button { all: unset; cursor: pointer; }
th button:focus-visible { outline: 2px solid var(--blue); }
th[aria-sort=ascending] button::after { content: " ▲"; }
th[aria-sort=descending] button::after { content: " ▼"; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
.table td:not(.number) { min-width: 6.5em; }
.table td.long { min-width: 11em; }
.csv { font-size: 0.85rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; font-size: 0.85rem; }
dt { color: var(--soft); }
dd { margin: 0; font-family: ui-monospace, monospace; }
`;

const VIEWER = `
.viewer { border: 1px solid var(--line); border-radius: 8px; padding: 10px; font-size: 0.85rem; }
.controls { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin-bottom: 8px; }
.controls label { display: flex; gap: 6px; align-items: center; white-space: nowrap; max-width: 100%; }
.controls .grow { flex: 1 1 240px; min-width: 0; }
.controls select { flex: 1; min-width: 0; padding: 4px; text-overflow: ellipsis; }
.controls button { padding: 5px 12px; cursor: pointer; }
.chances svg { display: block; cursor: pointer; font-size: 11px; }
.stage { display: grid; grid-template-columns: 250px minmax(0, 1fr); gap: 12px; margin-top: 8px; }
.commentary { position: sticky; top: 8px; align-self: start; }
.commentary p { margin: 0 0 4px; }
.commentary .caveat { border-left: 3px solid #d55e00; padding-left: 8px; }
.commentary .move { font-weight: 600; font-size: 0.95rem; }
.commentary table { width: 100%; font-size: 0.8rem; }
.commentary th, .commentary td { padding: 2px 4px; position: static; }
.commentary .chosen { font-weight: 700; }
.status { margin: 0 0 6px; font-weight: 600; }
.area { background: var(--wash); border: 2px solid transparent; border-radius: 6px; padding: 6px 8px; margin-bottom: 6px; }
.area.acting { border-color: var(--blue); }
.area h4 { margin: 0; }
.area .notice { margin: 0; font-size: 0.78rem; }
.row { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 4px; padding-left: 68px; position: relative; min-height: 18px; }
.row > .label { position: absolute; left: 0; width: 64px; color: var(--soft); font-size: 0.72rem; line-height: 1.2; }
.piece { --tone: #8c959f; font-size: 0.72rem; line-height: 1.2; }
.piece b, .piece span { display: block; }
.card { width: 94px; min-width: min-content; padding: 3px 4px; background: white; border: 1px solid var(--tone); border-top-width: 5px; border-radius: 5px; overflow-wrap: break-word; }
.card.spent { border-style: dashed; border-top-style: solid; background: #e6eaef; }
.back { min-width: 30px; height: 38px; padding: 0 4px; display: grid; place-items: center; border-radius: 4px; color: white; background: repeating-linear-gradient(45deg, #454c54 0 4px, #59636e 4px 8px); }
.chip { align-self: center; padding: 1px 6px; background: white; border: 1px solid var(--tone); border-radius: 9px; }
.chip b { font-weight: 400; }
.die, .space { min-width: 28px; min-height: 28px; padding: 2px 4px; display: grid; place-content: center; text-align: center; background: white; border: 1px solid var(--tone); border-radius: 14px; }
.die { width: 36px; height: 36px; border: 2px solid var(--ink); border-radius: 7px; font-size: 1.1rem; }
.space[data-tone] { background: var(--tone); color: white; }
[data-tone=blue] { --tone: var(--blue); }
[data-tone=red] { --tone: var(--orange); }
[data-tone=yellow] { --tone: #e6b800; }
[data-tone=green] { --tone: #009e73; }
`;

const MEDIA = `
@media screen and (max-width: 680px) {
  .wide { display: none; }
  .narrow { display: block; }
  .stage { grid-template-columns: minmax(0, 1fr); }
  .commentary { position: static; }
  .row { padding-left: 0; }
  .row > .label { position: static; width: 100%; }
  dl { grid-template-columns: 1fr; }
}
@media print {
  :root { font-size: 13px; print-color-adjust: exact; }
  .replays, .csv { display: none; }
  .scroll { overflow: visible; max-height: none; }
  table { font-size: 9px; }
  th, td { padding: 2px 4px; position: static; }
  h1, h2, summary { break-after: avoid; }
}
`;

export const STYLE = PAGE + VIEWER + MEDIA;
