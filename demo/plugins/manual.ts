// The manual as pages of the site. They all lie in one folder, so that one template's relative addresses serve each.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked, Renderer, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { manualPages, ROOT } from '../../scripts/examples.ts';

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;
const IS_PICTURE = /\.(png|jpe?g|svg|webp)$/;

/** The name on the site of a path in the repository. */
function siteNameOf(path: string): string {
  if (path === 'README.md') return 'index.html';
  const name = path.replaceAll('/', '-').replace(/^\./, '');
  return IS_PICTURE.test(name) ? name : `${name.replace(/\.md$/, '')}.html`;
}

/** A source file that the manual links to becomes a page too, with the file as its one block of code. */
function markdownOf(path: string): string {
  const text = readFileSync(join(ROOT, path), 'utf8');
  const fence = '~'.repeat(20);
  return path.endsWith('.md') ? text : `# \`${path}\`\n\n${fence}\n${text}\n${fence}\n`;
}

/** Points a link or a picture at the site's copy of its target, which it adds to `wanted`. */
function redirect(token: Token, page: string, wanted: Set<string>): void {
  if (token.type !== 'link' && token.type !== 'image') return;
  if (HAS_SCHEME.test(token.href) || token.href.startsWith('#')) return;
  const [address, anchor] = token.href.split('#');
  const target = posix.join(posix.dirname(page), decodeURI(address));
  if (target.startsWith('../') || !existsSync(join(ROOT, target))) {
    throw new Error(`${page} links to ${address}, which is not in the repository`);
  }
  if (statSync(join(ROOT, target)).isDirectory()) {
    // The site has no page for a folder, so only the link's words stay.
    Object.assign(token, { type: 'text' });
    return;
  }
  wanted.add(target);
  token.href = anchor && target.endsWith('.md') ? `${siteNameOf(target)}#${anchor}` : siteNameOf(target);
}

/** A page's Markdown as HTML. The paths that it links to are added to `wanted`. */
export function renderPage(page: string, markdown: string, wanted: Set<string>): string {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens: (token) => redirect(token, page, wanted),
    // Both may scroll sideways, and a keyboard can only scroll what it can focus.
    renderer: {
      table(token) {
        return `<div class="scroller" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
      code(token) {
        return Renderer.prototype.code.call(this, token).replace('<pre>', '<pre tabindex="0">');
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

/** The first heading, as HTML without tags. */
function titleOf(page: string, content: string): string {
  return /<h1[^>]*>(.*?)<\/h1>/s.exec(content)?.[1].replace(/<[^>]*>/g, '') ?? page;
}

/** Every file of the site's manual, by name. */
export function manualFiles(template: string): Map<string, string | Uint8Array> {
  const pages = [...new Set(['README.md', ...manualPages()])];
  const files = new Map<string, string | Uint8Array>();
  const contents = new Map<string, string>();
  // The set grows as links are found, and the loop goes on over what they add.
  const wanted = new Set(pages);
  for (const path of wanted) {
    if (IS_PICTURE.test(path)) files.set(siteNameOf(path), readFileSync(join(ROOT, path)));
    else contents.set(path, renderPage(path, markdownOf(path), wanted));
  }

  for (const [path, content] of contents) {
    const links = pages.map((page) => {
      const current = page === path ? ' aria-current="page"' : '';
      return `<a href="${siteNameOf(page)}"${current}>${titleOf(page, contents.get(page) as string)}</a>`;
    });
    const slots: Record<string, string> = { TITLE: titleOf(path, content), CONTENT: content, PAGES: links.join('') };
    files.set(
      siteNameOf(path),
      template.replace(/SLOT_([A-Z]+)/g, (_, name) => slots[name]),
    );
  }
  return files;
}
