import { defineConfig } from 'vite';

export default defineConfig({
  // The content security policy allows no data: URLs.
  build: { outDir: '../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
