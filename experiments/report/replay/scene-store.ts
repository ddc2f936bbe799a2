/** Keeps the scenes of a game, with each area, row and card stored once. */
import type { CardText, Piece, Row, Scene } from '../scene.js';
import type { Frame, Recording, StoredArea, StoredPiece, StoredRow } from './recording.js';

/** Numbers each distinct value in the order met. */
class Numbering<Value> {
  readonly values: Value[] = [];
  private readonly indices: Map<string, number> = new Map();

  indexOf(value: Value, key: string = JSON.stringify(value)): number {
    if (!this.indices.has(key)) this.indices.set(key, this.values.push(value) - 1);
    return this.indices.get(key) as number;
  }
}

export class SceneStore {
  private readonly areas: Numbering<StoredArea> = new Numbering();
  private readonly rows: Numbering<StoredRow> = new Numbering();
  private readonly cards: Numbering<CardText> = new Numbering();

  add({ status, areas }: Scene): Frame['scenes'][number] {
    const addRow = (row: Row): number => this.rows.indexOf({ ...row, pieces: row.pieces.map(this.stored) });
    return { status, areas: areas.map((area) => this.areas.indexOf({ ...area, rows: area.rows.map(addRow) })) };
  }

  parts(): Pick<Recording, 'areas' | 'rows' | 'cards'> {
    return { areas: this.areas.values, rows: this.rows.values, cards: this.cards.values };
  }

  private readonly stored = ({ about, attached, ...piece }: Piece): StoredPiece => ({
    ...piece,
    about: about && this.cards.indexOf(about, about.title + about.details),
    attached: attached?.length ? attached.map(this.stored) : undefined,
  });
}
