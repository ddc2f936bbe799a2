import type { GameSetup, Rules } from '../../engine/core/rules.js';
import { loadGameDescriptor } from '../../games/create.js';
import type { Area, Draw, Piece } from './scene.js';

/** The game's own drawing, or else one of the fields of its `view`. */
export async function loadDrawing(rules: Rules, setup: GameSetup): Promise<Draw> {
  const { drawing = plainDrawing } = await loadGameDescriptor(setup.game);
  return drawing(rules, setup);
}

function plainDrawing(rules: Rules): Draw {
  const chip = (value: unknown): Piece => ({
    shape: 'chip',
    name: typeof value === 'string' ? value : String(JSON.stringify(value)),
  });
  return (state, viewer) => {
    const everyone = Array.from({ length: rules.hiddenInformation ? rules.players : 1 }, (_, player) => player);
    const areas = (viewer === null ? everyone : [viewer]).map((player): Area => {
      const view = rules.view(state, player);
      const fields = typeof view === 'object' && view !== null && !Array.isArray(view) ? view : { position: view };
      const rows = Object.entries(fields).map(([label, value]) => ({ label, pieces: [value].flat().map(chip) }));
      return { title: rules.hiddenInformation ? `What p${player + 1} knows` : 'The position', facts: [], rows };
    });
    return { status: '', areas };
  };
}
