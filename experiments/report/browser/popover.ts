import type { CardText } from '../scene.js';
import type * as Dom from './dom.js';

declare const element: typeof Dom.element;

/** A box that explains whatever is hovered over, tapped or focused. A click holds it open, so that it can be scrolled. */
export class Popover {
  private readonly box: HTMLElement = element('div', 'popover');
  private readonly contents: WeakMap<Element, () => Node[]> = new WeakMap();
  private anchor: Element | undefined;
  private isPinned: boolean = false;

  constructor(root: HTMLElement) {
    Object.assign(this.box, { id: `popover-${root.localName}`, role: 'tooltip', tabIndex: -1, hidden: true });
    root.append(this.box);
    const follow = (event: Event): void => {
      if (this.box.contains(event.target as Node)) return;
      const anchor = event.composedPath().find((node) => this.contents.has(node as Element)) as Element | undefined;
      this.show(anchor, event.type === 'click');
    };
    // Unlike `pointerover`, this does not fire when a step puts a new card under a resting mouse.
    root.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && !this.isPinned && follow(event));
    root.addEventListener('focusin', follow);
    root.addEventListener('click', follow);
    window.addEventListener('scroll', () => this.hide());
  }

  get isOpen(): boolean {
    return this.anchor !== undefined;
  }

  explain<Anchor extends Element>(anchor: Anchor, content: () => Node[]): Anchor {
    this.contents.set(anchor, content);
    return anchor;
  }

  hide(): void {
    this.show(undefined, false);
  }

  scroll(pixels: number): void {
    this.box.scrollBy(0, pixels);
  }

  private show(anchor: Element | undefined, pins: boolean): void {
    const { box } = this;
    this.isPinned = pins && anchor !== undefined;
    if (anchor !== this.anchor) {
      this.anchor?.removeAttribute('aria-describedby');
      this.anchor = anchor;
      box.hidden = anchor === undefined;
      box.replaceChildren(...((anchor && this.contents.get(anchor)?.()) ?? []));
      if (anchor !== undefined) this.placeBeside(anchor);
    }
    box.classList.toggle('held', this.isPinned || box.scrollHeight > box.clientHeight);
  }

  /** Above or below, wherever there is more room. */
  private placeBeside(anchor: Element): void {
    const margin = 8;
    const { style } = this.box;
    const { top, bottom, left } = anchor.getBoundingClientRect();
    const isBelow = innerHeight - bottom > top;
    anchor.setAttribute('aria-describedby', this.box.id);
    style.maxHeight = `${(isBelow ? innerHeight - bottom : top) - margin}px`;
    style.top = `${isBelow ? bottom : top - this.box.offsetHeight}px`;
    style.left = `${Math.max(margin, Math.min(left, innerWidth - this.box.offsetWidth - margin))}px`;
  }
}

/** `now` is how this copy stands on the table. */
export function drawCardText({ title, details, text }: CardText, now: string = ''): HTMLElement {
  const notes = [details, now].filter((note) => note !== '').map((note) => element('p', 'notice', note));
  return element('section', '', element('h3', '', title), ...notes, ...text.map((line) => element('p', '', line)));
}
