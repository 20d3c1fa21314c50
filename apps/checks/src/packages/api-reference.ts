import { join } from 'node:path';
import { type Declaration, readDeclarations } from './declarations.ts';
import { type Entry, PACKAGES, PUBLIC_ENTRIES, ROOT } from './workspace.ts';

export const REFERENCE_FOLDER: string = join(ROOT, 'docs/api');

const markdown = (...blocks: string[]): string =>
  `<!-- Generated from the doc comments by \`pnpm api\`. -->\n\n${blocks.filter(Boolean).join('\n\n')}\n`;

function section({ name, summary, tags, code }: Declaration): string[] {
  const notes = tags.map((tag) => `- _${tag.name}_ ${tag.text}`).join('\n');
  return [`### ${name}`, summary, notes, `\`\`\`typescript\n${code}\n\`\`\``];
}

/** What several entries have alike is described once, by an entry that exports it if there is one. */
function homeOf(item: Declaration, all: Declaration[]): Declaration {
  const twins = all.filter(({ name, code, isOwn }) => isOwn && name === item.name && code === item.code);
  return twins.find(({ isExported }) => isExported) ?? twins[0] ?? item;
}

function page(entry: Entry, all: Declaration[], described: Declaration[]): string {
  const link = (item: Declaration): string => {
    const home = homeOf(item, all);
    // Of headings that differ only in case, each after the first gets a number.
    const anchor = home.name.toLowerCase();
    const count = described.filter((it) => it.entry === home.entry && it.name.toLowerCase() === anchor).indexOf(home);
    const file = home.entry === entry ? '' : `${home.entry.slug}.md`;
    return `[\`${item.name}\`](${file}#${count ? `${anchor}-${count}` : anchor})`;
  };
  const links = all.filter((item) => item.entry === entry && item.isExported).map(link);
  const group = (heading: string, isExported: boolean): string[] => {
    const items = described.filter((item) => item.entry === entry && item.isExported === isExported);
    return items.length ? [`## ${heading}`, ...items.flatMap(section)] : [];
  };
  const sections = [...group('Exports', true), ...group('Mentioned above, and not exported', false)];
  return markdown(`# ${entry.specifier}`, links.join(' ·\n'), ...sections);
}

function index(): string {
  const rows = PACKAGES.flatMap((own) => {
    const links = PUBLIC_ENTRIES.filter(({ owner }) => owner === own).map(
      ({ specifier, slug }) => `[\`${specifier.slice(own.name.length) || specifier}\`](${slug}.md)`,
    );
    return links.length ? `| ${links.join(', ')} | ${own.description} |` : [];
  });
  return markdown('# API reference', ['| entries | what for |', '| --- | --- |', ...rows].join('\n'));
}

/** One page for each entry and an index, by their paths. */
export function apiReference(): Map<string, string> {
  const all = readDeclarations().sort((a, b) => +b.isExported - +a.isExported || a.name.localeCompare(b.name, 'en'));
  const described = all.filter((item) => homeOf(item, all) === item);
  const pages = new Map([[join(REFERENCE_FOLDER, 'README.md'), index()]]);
  for (const entry of PUBLIC_ENTRIES)
    pages.set(join(REFERENCE_FOLDER, `${entry.slug}.md`), page(entry, all, described));
  return pages;
}
