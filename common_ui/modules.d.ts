declare module "*.css";

/** The name and address of each catalogue in common_ui/strings. The build fills this in. */
declare const CATALOGUES: Record<string, { name: string; url: string }>;

/** The addresses of the bundles that are fetched only when they are needed. */
declare const LAZY_BUNDLES: { dictation: string; nosleep: string };
