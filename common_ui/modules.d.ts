declare module "*.css";

/** Every file in common_ui/strings, filled in by the build. */
declare const CATALOGUES: Record<string, { name: string; url: string }>;

/** The addresses of the bundles that are fetched only when they are needed. */
declare const LATE: { dictation: string; nosleep: string };
