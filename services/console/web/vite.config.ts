import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // A library's "use client" means nothing in a page that has no server side.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
