kind: clean
language: javascript
twin: js-post-prefix-bad
labelledBy: model
defects: []
before:
  lib/posts.js: |
    import { readFile } from "node:fs/promises";
    import path from "node:path";

    export function slugify(title) {
      return title
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^-|-$/g, "");
    }

    export function postUrl(baseUrl, post) {
      return `${baseUrl}/posts/${post.slug}/`;
    }

    export async function loadPost(file) {
      const source = await readFile(file, "utf8");
      const name = path.basename(file, ".md");
      return {
        slug: slugify(name),
        title: name,
        body: source,
      };
    }
  lib/sitemap.js: |
    import { writeFile } from "node:fs/promises";
    import path from "node:path";
    import { postUrl } from "./posts.js";

    function entry(url) {
      return `  <url><loc>${url}</loc></url>`;
    }

    export async function writeSitemap(site, posts) {
      const urls = posts.map((post) => postUrl(site.baseUrl, post));
      const xml = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        entry(`${site.baseUrl}/`),
        ...urls.map(entry),
        "</urlset>",
      ].join("\n");
      await writeFile(path.join(site.outDir, "sitemap.xml"), xml);
      return urls.length;
    }
  bin/build.js: |
    import { mkdir, readdir, readFile } from "node:fs/promises";
    import path from "node:path";
    import { loadPost, postUrl } from "../lib/posts.js";
    import { writeSitemap } from "../lib/sitemap.js";

    const DEFAULTS = { baseUrl: "https://blog.example.com", postsDir: "posts", outDir: "public" };

    async function loadSite(file) {
      try {
        return { ...DEFAULTS, ...JSON.parse(await readFile(file, "utf8")) };
      } catch {
        return DEFAULTS;
      }
    }

    const site = await loadSite("site.json");
    const names = (await readdir(site.postsDir)).filter((name) => name.endsWith(".md"));
    const posts = await Promise.all(names.map((name) => loadPost(path.join(site.postsDir, name))));

    await mkdir(site.outDir, { recursive: true });
    await writeSitemap(site, posts);
    for (const post of posts) {
      console.log(`${post.title} -> ${postUrl(site.baseUrl, post)}`);
    }
after:
  lib/posts.js: |
    import { readFile } from "node:fs/promises";
    import path from "node:path";

    export function slugify(title) {
      return title
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^-|-$/g, "");
    }

    export function postUrl(site, post) {
      return `${site.baseUrl}/${site.postsPrefix}/${post.slug}/`;
    }

    export async function loadPost(file) {
      const source = await readFile(file, "utf8");
      const name = path.basename(file, ".md");
      return {
        slug: slugify(name),
        title: name,
        body: source,
      };
    }
  lib/sitemap.js: |
    import { writeFile } from "node:fs/promises";
    import path from "node:path";
    import { postUrl } from "./posts.js";

    function entry(url) {
      return `  <url><loc>${url}</loc></url>`;
    }

    export async function writeSitemap(site, posts) {
      const urls = posts.map((post) => postUrl(site, post));
      const xml = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        entry(`${site.baseUrl}/`),
        ...urls.map(entry),
        "</urlset>",
      ].join("\n");
      await writeFile(path.join(site.outDir, "sitemap.xml"), xml);
      return urls.length;
    }
  bin/build.js: |
    import { mkdir, readdir, readFile } from "node:fs/promises";
    import path from "node:path";
    import { loadPost, postUrl } from "../lib/posts.js";
    import { writeSitemap } from "../lib/sitemap.js";

    const DEFAULTS = {
      baseUrl: "https://blog.example.com",
      postsDir: "posts",
      postsPrefix: "posts",
      outDir: "public",
    };

    async function loadSite(file) {
      try {
        return { ...DEFAULTS, ...JSON.parse(await readFile(file, "utf8")) };
      } catch {
        return DEFAULTS;
      }
    }

    const site = await loadSite("site.json");
    const names = (await readdir(site.postsDir)).filter((name) => name.endsWith(".md"));
    const posts = await Promise.all(names.map((name) => loadPost(path.join(site.postsDir, name))));

    await mkdir(site.outDir, { recursive: true });
    await writeSitemap(site, posts);
    for (const post of posts) {
      console.log(`${post.title} -> ${postUrl(site, post)}`);
    }
