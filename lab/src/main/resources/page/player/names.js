/** Each robot's name without its package and version, where that still tells it from the others. */
export function shortNames(robots) {
  const short = robots.map(({ name }) => name.split(' ')[0].split('.').at(-1) + (name.match(/ \(\d+\)$/)?.[0] ?? ''));
  return short.map((name, robot) => (short.indexOf(name) === short.lastIndexOf(name) ? name : robots[robot].name));
}
