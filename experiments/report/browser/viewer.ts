/** Runs in the page, from its source: so it imports only types, and all that it declares is exported. */
import type { Recording } from '../replay/recording.js';
import type * as Drawing from './drawing.js';

export class Viewer {
  private recording: Recording | undefined;
  private step: number = 0;
  private readonly games: HTMLSelectElement;
  private readonly seenBy: HTMLSelectElement;
  private readonly slider: HTMLInputElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly drawing: typeof Drawing,
  ) {
    this.games = this.part('game');
    this.seenBy = this.part('seen-by');
    this.slider = this.part('step');
    this.games.addEventListener('change', () => this.load());
    this.seenBy.addEventListener('change', () => this.goTo(this.step));
    this.slider.addEventListener('input', () => this.goTo(Number(this.slider.value)));
    this.part('save').addEventListener('click', () => this.save());
    this.part('all-games').addEventListener('click', () => this.offer(null));
    for (const button of root.querySelectorAll<HTMLElement>('[data-key]')) {
      button.addEventListener('click', () => this.press(String(button.dataset.key)));
    }
    root.addEventListener('keydown', (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && this.press(event.key)) event.preventDefault();
    });
    window.addEventListener('resize', () => this.goTo(this.step));
    this.load();
  }

  /** Narrows the list to these games and opens the first. Null offers them all again. */
  offer(games: readonly number[] | null): void {
    for (const option of this.games.options) option.hidden = games !== null && !games.includes(option.index);
    this.part('all-games').hidden = games === null;
    this.root.focus({ preventScroll: true });
    if (games === null) return;
    this.games.selectedIndex = games[0];
    this.root.scrollIntoView();
    this.load();
  }

  private part<Part extends HTMLElement>(name: string): Part {
    return this.root.querySelector(`.${name}`) as Part;
  }

  private async load(): Promise<void> {
    const index = this.games.selectedIndex;
    const packed = atob(this.root.querySelectorAll('script')[index].text);
    const bytes = new Blob([Uint8Array.from(packed, (character) => character.charCodeAt(0))]);
    const recording: Recording = await new Response(bytes.stream().pipeThrough(new DecompressionStream('gzip'))).json();
    if (index !== this.games.selectedIndex) return;
    this.recording = recording;
    const viewer = Math.max(0, this.seenBy.selectedIndex);
    this.seenBy.replaceChildren(
      new Option('everything shown'),
      ...recording.seats.map((_, at) => new Option(`p${at + 1}`)),
    );
    this.seenBy.selectedIndex = viewer;
    this.slider.max = String(recording.frames.length - 1);
    this.root.dataset.game = String(recording.game);
    this.goTo(0);
  }

  /** Gives whether the key means anything. */
  private press(key: string): boolean {
    const { step, recording, seenBy } = this;
    const turningPoints = recording?.turningPoints ?? [];
    const steps: Record<string, number> = {
      arrowleft: step - 1,
      arrowright: step + 1,
      pageup: step - 10,
      pagedown: step + 10,
      home: 0,
      end: Number.POSITIVE_INFINITY,
      t: turningPoints.find((at) => at > step) ?? turningPoints[0] ?? step,
      v: step,
    };
    const name = key.toLowerCase();
    if (!Object.hasOwn(steps, name)) return false;
    if (name === 'v') seenBy.selectedIndex = (seenBy.selectedIndex + 1) % seenBy.length;
    this.goTo(steps[name]);
    return true;
  }

  private goTo(wanted: number): void {
    const { recording, drawing } = this;
    if (recording === undefined) return;
    const step = Math.max(0, Math.min(recording.frames.length - 1, wanted));
    const viewer = this.seenBy.selectedIndex - 1;
    const graph = this.part('chances');
    this.step = step;
    this.slider.value = String(step);
    this.part('save').hidden = recording.origins.length === 0;
    this.part('scene').replaceChildren(...drawing.drawScene(recording, recording.frames[step], viewer));
    this.part('commentary').replaceChildren(...drawing.drawCommentary(recording, step, viewer));
    graph.replaceChildren(...drawing.drawChances(recording, step, graph.clientWidth, (to) => this.goTo(to)));
  }

  private save(): void {
    const recording = this.recording as Recording;
    const link = document.createElement('a');
    link.download = `game-${recording.game}-move-${this.step}.yaml`;
    link.href = `data:text/yaml;charset=utf-8,${encodeURIComponent(positionFileAt(recording, this.step))}`;
    link.click();
  }
}

/** The position file of one frame. */
export function positionFileAt({ origins, frames }: Recording, step: number): string {
  const { from, text } = origins.findLast(({ firstUse }) => firstUse <= step) ?? origins[0];
  const moves = frames.slice(from + 1, step + 1).map(({ move }) => `  - move: ${JSON.stringify(move?.text)}\n`);
  return moves.length === 0 ? text : `${text}moves:\n${moves.join('')}`;
}
