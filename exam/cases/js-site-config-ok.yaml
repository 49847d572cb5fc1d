kind: clean
language: javascript
trap: narrowed-exception
labelledBy: model
defects: []
before:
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
  bin/build.js: |
    import { mkdir, readdir, readFile } from "node:fs/promises";
    import path from "node:path";
    import { loadPost, postUrl } from "../lib/posts.js";
    import { writeSitemap } from "../lib/sitemap.js";

    const DEFAULTS = { baseUrl: "https://blog.example.com", postsDir: "posts", outDir: "public" };

    async function loadSite(file) {
      try {
        return { ...DEFAULTS, ...JSON.parse(await readFile(file, "utf8")) };
      } catch (error) {
        // site.json is optional, but a broken one should stop the build.
        if (error.code === "ENOENT") {
          return DEFAULTS;
        }
        throw error;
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
