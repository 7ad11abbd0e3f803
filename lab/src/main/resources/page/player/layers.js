import { partColour } from 'page/player/palette.js';
import { card, el, swatch } from 'page/shared/dom.js';

/** A switch for everything on the field but the robots and their bullets. */
export function createLayerSwitches(playback) {
  const { guns, rounds } = playback.battle;
  const layers = [...new Set(rounds.flatMap((round) => Object.keys(round.layerBlocks)))];
  const toggle = (layer, ...label) => {
    const onchange = (event) => playback.setShown(layer, event.target.checked);
    return el(
      'label.chip',
      el('input', { type: 'checkbox', checked: playback.shows(layer), name: layer, onchange }),
      label,
    );
  };
  const groups = {
    Show: ['waves', 'hits', 'trails'].map((layer) => toggle(layer, layer)),
    'Virtual bullets': guns.map((gun) => toggle(`gun ${gun}`, swatch(partColour(guns, gun)), gun)),
    Painting: layers.map((part) => toggle(`part ${part}`, part)),
  };
  const rows = Object.entries(groups)
    .filter(([, toggles]) => toggles.length > 0)
    .map(([name, toggles]) => [el('span.muted', name), el('.chips', { role: 'group', 'aria-label': name }, toggles)]);
  return card('Layers', el('.layers', rows));
}
