// Relative URLs, so that the build works from any folder of any host.
export default {
  base: "./",
  worker: { format: "es" },
  build: { target: "es2023", license: { fileName: "licenses.md" } },
};
