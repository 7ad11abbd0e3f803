import { battleSection } from 'page/report/battles.js';
import { profileSection } from 'page/report/gun-profile.js';
import { runSection } from 'page/report/run.js';
import { whySection } from 'page/report/why.js';
import { differenceSection } from 'page/report/why-difference.js';
import { pageData } from 'page/shared/data.js';
import { el, masthead } from 'page/shared/dom.js';
import { counted } from 'page/shared/format.js';

const { runs, notes, explanations, difference, profile, battlesByRecording: battles } = pageData();
const played = Object.values(battles);
const sections = [
  ...runs.map((run, index) => runSection(run, `guns-${index + 1}`)),
  difference && differenceSection(difference, explanations),
  ...explanations.map((explanation, side) => whySection(explanation, difference ? 'AB'[side] : '', battles)),
  profile && profileSection(profile, played[0].title),
  played.length > 0 && battleSection(played),
].filter(Boolean);
const contents = sections.map((section) =>
  el('button', { onclick: () => section.scrollIntoView() }, section.querySelector('h2').textContent),
);
document.body.classList.add('report');
document.body.prepend(
  masthead('Report', runs.length > 0 && el('span.muted', counted(runs.length, 'run'))),
  el('nav.contents', { 'aria-label': 'Contents' }, sections.length > 1 && contents),
  ...notes.map((note) => el('p.note', note)),
  el('main', sections),
);
