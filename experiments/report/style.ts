const PAGE = `
:root { --ink: #1f2328; --soft: #59636e; --line: #d8dee4; --wash: #f4f7fa; --blue: #0072b2; --orange: #d55e00; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: white; font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 940px; margin: auto; padding: 12px 16px 48px; }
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
.samples { columns: 24em; margin: 8px 0; padding: 0; list-style: none; font-size: 0.85rem; }
.samples a { display: block; padding: 3px 0; break-inside: avoid; }
.popover { position: fixed; z-index: 1; width: max-content; max-width: min(340px, 100vw - 16px); padding: 10px 12px; overflow: auto; background: white; border: 1px solid var(--soft); border-radius: 8px; box-shadow: 0 6px 20px #1f232840; font-size: 0.85rem; line-height: 1.35; outline: none; pointer-events: none; }
.popover.held { pointer-events: auto; }
.popover h3 { margin: 0; font-size: 0.92rem; }
.popover p { margin: 5px 0 0; white-space: pre-line; }
.popover .notice { margin: 2px 0 0; font-size: 0.78rem; }
.popover section + section { margin-top: 8px; padding-top: 8px; border-top: 1px solid var(--line); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; font-size: 0.85rem; }
dt { color: var(--soft); }
dd { margin: 0; font-family: ui-monospace, monospace; }
`;

const MEDIA = `
@media screen and (max-width: 680px) {
  .wide { display: none; }
  .narrow { display: block; }
  dl { grid-template-columns: 1fr; }
}
@media print {
  :root { font-size: 13px; print-color-adjust: exact; }
  .replays, .viewer[open], .popover, .csv { display: none; }
  .scroll { overflow: visible; max-height: none; }
  table { font-size: 9px; }
  th, td { padding: 2px 4px; position: static; }
  h1, h2, summary { break-after: avoid; }
}
`;

export const STYLE = PAGE + MEDIA;
