/** The sample games in a page: links to them, and the viewer that the links open. */
import type { Linked, PackedGame, Replays, Report } from '../model.js';
import type { LinkOf } from '../plots.js';
import { counted, escapeHtml } from '../wording.js';

/** A longer list starts folded. */
const OPEN_GAMES = 12;

/** What follows the `#` of a link to a game. `part` counts the reports of the page. */
function addressOf(part: number, { game }: PackedGame): string {
  return `${part === 0 ? '' : `part-${part}/`}game-${game}`;
}

export function linkTo(part: number, replays: Replays | undefined, { tables = [] }: Linked): ReturnType<LinkOf> {
  const [sample] = tables.flatMap((table) => replays?.games.find((game) => game.table === table) ?? []);
  if (sample !== undefined) return { href: `#${addressOf(part, sample)}` };
  const first = replays?.firstGames?.[tables[0]];
  return first === undefined ? {} : { note: `Its first game, number ${first}, is not in this page.` };
}

export function samplesOf(part: number, { games, note }: Replays): string {
  const links = games.map(
    (game) => `<li><a href="#${addressOf(part, game)}">Game ${game.game}: ${escapeHtml(game.label)}</a></li>`,
  );
  const list =
    `<details${games.length <= OPEN_GAMES ? ' open' : ''}><summary>${counted(games.length, 'game')} to replay</summary>` +
    `<ul class="samples">${links.join('')}</ul></details>`;
  return `<section class="replays"><h2>Sample games</h2><p class="notice">${escapeHtml(note)}</p>${games.length > 0 ? list : ''}</section>`;
}

function button(key: string, label: string, path: string): string {
  const icon = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
  return `<button data-key="${key}" aria-label="${label}" title="${label}">${icon}</button>`;
}

/** One viewer serves every report of the page, and holds their games. */
export function viewerOf(reports: readonly Report[]): string {
  const games = reports.flatMap(({ replays }, part) =>
    (replays?.games ?? []).map(
      (game) =>
        `<script type="application/gzip" data-address="${addressOf(part, game)}" data-label="${escapeHtml(game.label)}">${game.data}</script>`,
    ),
  );
  if (games.length === 0) return '';
  return `<dialog class="viewer" aria-labelledby="game-title">
<header class="bar"><button data-key="Escape">← Report</button><h2 id="game-title" class="title"></h2>
<span class="games">${button('p', 'Previous game', 'M3 11l5-6 5 6')}${button('n', 'Next game', 'M3 5l5 6 5-6')}</span>
<select class="seen-by" aria-label="Whose view"></select><button class="help" aria-label="Help">?</button></header>
<div class="scene"></div><div class="commentary"></div>
<footer class="controls"><div class="timeline"><div class="chances"></div><input class="step" type="range" min="0" aria-label="Move"></div>
<div class="buttons">${button('Home', 'First move', 'M3 3v10M12 3L7 8l5 5')}${button('ArrowLeft', 'Back', 'M10 3L5 8l5 5')}
${button('ArrowRight', 'Forward', 'M6 3l5 5-5 5')}${button('End', 'End of the game', 'M13 3v10M4 3l5 5-5 5')}
<button data-key="t" class="key-moment">Key moment</button><button class="save">Save position</button></div></footer>
<p class="spoken" aria-live="polite"></p>${games.join('')}</dialog>`;
}
