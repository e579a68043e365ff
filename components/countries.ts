export const COUNTRY_LABELS = { se: "Sweden", no: "Norway", gb: "UnitedKingdom" } as const;
