export function pageData() {
  return JSON.parse(document.getElementById('data').textContent);
}

/** The page starts while the browser is still reading the blocks at its end. One is whole once something follows it. */
async function blockText(id) {
  while (!document.getElementById(id)?.nextSibling) {
    if (document.readyState !== 'loading') throw new Error('This file is cut off. Write the page again.');
    await new Promise((resume) => setTimeout(resume, 10));
  }
  return document.getElementById(id).textContent;
}

/** The content of one of the page's compressed blocks, as a Response. */
export async function inflate(id) {
  const binary = atob(await blockText(id));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
