import { createBattlePicker } from 'page/player/battle-picker.js';
import { pageData } from 'page/shared/data.js';
import { el, masthead } from 'page/shared/dom.js';

const { element, name, facts } = createBattlePicker(pageData(), document);
document.body.classList.add('watch');
document.body.prepend(masthead(name, facts), el('main', element));
