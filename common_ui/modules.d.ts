declare module "*.css";

/** Every file in common_ui/strings, filled in by the build. */
declare const CATALOGUES: Record<string, { name: string; url: string }>;
