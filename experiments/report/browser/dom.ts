/** What the page's other modules draw with. `page.ts` says how the modules of this folder are written. */

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  if (className !== '') made.className = className;
  made.append(...children);
  return made;
}

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Gives the element its player's colour. */
export function ownedBy<Owned extends HTMLElement | SVGElement>(player: number | undefined, owned: Owned): Owned {
  if (player !== undefined) owned.dataset.player = String(player + 1);
  return owned;
}

/** Only a certainty is called 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${(100 * chance).toFixed(0)}%`;
}
