/** The replay viewer. The page's address says which game and move it shows, so links and the Back button work. */
import type { Recording } from '../replay/recording.js';
import type * as Commentary from './commentary.js';
import type * as Dom from './dom.js';
import type * as Graph from './graph.js';
import type * as Popovers from './popover.js';
import type * as PositionFile from './position-file.js';
import type * as Table from './table.js';

declare const drawDecision: typeof Commentary.drawDecision;
declare const drawLog: typeof Commentary.drawLog;
declare const keyMoments: typeof Commentary.keyMoments;
declare const element: typeof Dom.element;
declare const drawChances: typeof Graph.drawChances;
declare const drawCardText: typeof Popovers.drawCardText;
declare const Popover: typeof Popovers.Popover;
declare const positionFileAfter: typeof PositionFile.positionFileAfter;
declare const drawTable: typeof Table.drawTable;
declare const fitTable: typeof Table.fitTable;

/** One moment of a game, as one person sees it. */
export interface Showing {
  readonly recording: Recording;
  /** How many moves have been made. */
  readonly step: number;
  /** A player, or -1 to show everything. */
  readonly viewer: number;
  readonly popover: Popovers.Popover;
  goTo(step: number): void;
}

export class Viewer {
  private readonly games: HTMLScriptElement[];
  private readonly seenBy: HTMLSelectElement;
  private readonly slider: HTMLInputElement;
  private readonly popover: Popovers.Popover;
  /** The game that the address names. */
  private game: HTMLScriptElement | undefined;
  private showing: Showing | undefined;
  private cameFromReport: boolean = false;
  private addressTimer: number | undefined;

  constructor(private readonly root: HTMLDialogElement) {
    this.games = [...root.querySelectorAll('script')];
    this.seenBy = this.part('seen-by');
    this.slider = this.part('step');
    this.popover = new Popover(root);
    this.popover.explain(this.part('help'), () => [drawHelp(this.showing?.recording.judge)]);
    const redraw = (): void => this.showing?.goTo(this.showing.step);
    this.seenBy.addEventListener('change', redraw);
    this.slider.addEventListener('input', () => this.showing?.goTo(Number(this.slider.value)));
    this.part('save').addEventListener('click', () => this.save());
    for (const button of root.querySelectorAll<HTMLElement>('[data-key]')) {
      button.addEventListener('click', () => this.press(String(button.dataset.key)));
    }
    root.addEventListener('close', () => this.game !== undefined && !root.open && this.leave());
    window.addEventListener('keydown', (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && this.press(event.key)) event.preventDefault();
    });
    window.addEventListener('resize', redraw);
    window.addEventListener('hashchange', () => {
      this.cameFromReport ||= this.game === undefined;
      this.followAddress();
    });
    this.followAddress();
  }

  private part<Part extends HTMLElement>(name: string): Part {
    return this.root.querySelector(`.${name}`) as Part;
  }

  private async followAddress(): Promise<void> {
    const [address, step = 0] = location.hash.slice(1).split('/move-');
    const game = this.games.find(({ dataset }) => dataset.address === address);
    clearTimeout(this.addressTimer);
    this.game = game;
    this.showing = undefined;
    if (game === undefined) return this.root.close();
    const bytes = new Blob([Uint8Array.from(atob(game.text), (character) => character.charCodeAt(0))]);
    const recording: Recording = await new Response(bytes.stream().pipeThrough(new DecompressionStream('gzip'))).json();
    if (game !== this.game) return;
    const { selectedIndex } = this.seenBy;
    const views = ['All cards', ...recording.seats.map((_, at) => `As p${at + 1}`)];
    this.seenBy.replaceChildren(...views.map((view, at) => new Option(view, view, false, at === selectedIndex)));
    this.seenBy.hidden = recording.seats.length === 1;
    this.slider.max = String(recording.frames.length - 1);
    this.part('title').replaceChildren(`Game ${recording.game}`, element('span', '', `: ${game.dataset.label}`));
    this.part('save').hidden = recording.origins.length === 0;
    if (!this.root.open) {
      this.root.showModal();
      this.root.querySelector<HTMLElement>('[data-key=ArrowRight]')?.focus();
    }
    this.draw(recording, Math.trunc(Number(step)) || 0);
  }

  private leave(): void {
    clearTimeout(this.addressTimer);
    this.game = undefined;
    this.showing = undefined;
    if (this.cameFromReport) history.back();
    else location.replace('#');
  }

  private openNeighbour(offset: number): void {
    const at = this.games.indexOf(this.game as HTMLScriptElement) + offset;
    clearTimeout(this.addressTimer);
    location.replace(`#${this.games.at(at % this.games.length)?.dataset.address}`);
  }

  /** Gives whether the key means anything. */
  private press(key: string): boolean {
    const { showing, seenBy, popover } = this;
    if (showing === undefined) return false;
    const { step, goTo } = showing;
    const moments = keyMoments(showing).map(({ frame }) => frame);
    const actions: Record<string, () => void> = {
      arrowleft: () => goTo(step - 1),
      arrowright: () => goTo(step + 1),
      pageup: () => goTo(step - 10),
      pagedown: () => goTo(step + 10),
      home: () => goTo(0),
      end: () => goTo(Number.POSITIVE_INFINITY),
      t: () => goTo(moments.find((frame) => frame > step) ?? moments[0] ?? step),
      v: () => {
        seenBy.selectedIndex = (seenBy.selectedIndex + 1) % seenBy.length;
        goTo(step);
      },
      p: () => this.openNeighbour(-1),
      n: () => this.openNeighbour(1),
      escape: () => (popover.isOpen ? popover.hide() : this.leave()),
      ...(popover.isOpen && { arrowup: () => popover.scroll(-60), arrowdown: () => popover.scroll(60) }),
    };
    if (!Object.hasOwn(actions, key.toLowerCase())) return false;
    actions[key.toLowerCase()]();
    return true;
  }

  private draw(recording: Recording, wanted: number): void {
    const { popover } = this;
    const last = recording.frames.length - 1;
    const step = Math.max(0, Math.min(last, wanted));
    const goTo = (to: number): void => this.draw(recording, to);
    const showing = { recording, step, viewer: this.seenBy.selectedIndex - 1, popover, goTo };
    const [scene, graph] = [this.part('scene'), this.part('chances')];
    const [log, decision] = [drawLog(showing), drawDecision(showing)];
    this.showing = showing;
    popover.hide();
    this.slider.value = String(step);
    this.part<HTMLButtonElement>('save').disabled = recording.frames[step].actor < 0;
    this.part<HTMLButtonElement>('key-moment').disabled = keyMoments(showing).length === 0;
    scene.replaceChildren(...drawTable(showing));
    this.part('commentary').replaceChildren(log, decision);
    fitTable(scene);
    graph.replaceChildren(drawChances(showing, graph.clientWidth, graph.clientHeight));
    const latest = log.lastElementChild as HTMLElement;
    log.scrollTop = latest.offsetTop - 4;
    const spoken = [...latest.children, ...decision.querySelectorAll('.remark, .count, .next, .ending')];
    this.part('spoken').textContent = spoken.map(({ textContent }) => textContent).join(' ');
    // Browsers refuse to change the address as often as a held key repeats.
    clearTimeout(this.addressTimer);
    const address = `#${this.game?.dataset.address}${step === 0 ? '' : `/move-${step}`}`;
    this.addressTimer = window.setTimeout(() => history.replaceState(null, '', address), 300);
  }

  private save(): void {
    const { recording, step } = this.showing as Showing;
    const moves = recording.frames.slice(1, step + 1).map(({ move }) => String(move?.text));
    const link = document.createElement('a');
    link.download = `game-${recording.game}-move-${step}.yaml`;
    link.href = `data:text/yaml;charset=utf-8,${encodeURIComponent(positionFileAfter(recording.origins, moves))}`;
    link.click();
  }
}

export function drawHelp(judge: string | undefined): HTMLElement {
  const text = [
    'Hover over, tap or focus a card or a pile to read it. A yellow outline marks what the last move changed, and a grey card with a dashed edge is exhausted.',
    `The win chance is an estimate by ${judge}. A turning point is a large change in it that lasted. A costly move is one that a search, knowing only what the player knew, finds clearly worse than another.`,
    '← and → step, Page Up and Page Down jump ten moves, and Home and End go to either end. T goes to the next key moment, V changes whose view it is, N and P change the game, and Escape goes back to the report.',
  ];
  return drawCardText({ title: 'Reading a replay', details: '', text });
}
