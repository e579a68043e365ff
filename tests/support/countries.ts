// What a registration needs in each of the other countries.
export const BRITISH = {
  country: "gb",
  zipCode: "SW1A 1AA",
  phone: "07400 123456",
  personal_org_number: "SC123456",
};
export const NORWEGIAN = {
  country: "no",
  zipCode: "0150",
  phone: "46123456",
  personal_org_number: "974761076",
};
