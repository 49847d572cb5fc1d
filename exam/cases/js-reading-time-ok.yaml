kind: clean
language: javascript
twin: js-reading-time-bad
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

    const WORDS_PER_MINUTE = 220;

    export function readingTime(post) {
      const words = post.body.split(/\s+/).filter(Boolean).length;
      const minutes = Math.max(1, Math.round(words / WORDS_PER_MINUTE));
      return `${minutes} min read`;
    }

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
  bin/build.js: |
    import { mkdir, readdir, readFile } from "node:fs/promises";
    import path from "node:path";
    import { loadPost, postUrl, readingTime } from "../lib/posts.js";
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
      console.log(`${post.title} (${readingTime(post)}) -> ${postUrl(site.baseUrl, post)}`);
    }
