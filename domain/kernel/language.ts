import { z } from "zod";
import { lowerCased } from "./input.ts";

export const LANGUAGES = ["sv", "en", "no"] as const;
export type Language = typeof LANGUAGES[number];

export const DEFAULT_LANGUAGE: Language = "en";

export const languageInput = lowerCased(z.enum(LANGUAGES).optional()).optional();
