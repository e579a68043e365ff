const MAX_NAME_LENGTH = 100;

/** A file that a page or an API call answers with. */
export class Download {
  readonly bytes: Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>;
  readonly headers: Record<string, string>;

  /** The name may hold what users have typed. */
  constructor(
    { name, extension, mediaType }: { name: string; extension: string; mediaType: string },
    content: string | Download["bytes"],
  ) {
    const fileName = fileNameOf({ name, extension });
    const inAscii = fileName.normalize("NFD").replaceAll(/\p{M}/gu, "").replaceAll(/[^\w.-]/g, "_");
    this.bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    this.headers = {
      "content-type": mediaType,
      "content-disposition": `attachment; filename="${inAscii}"; filename*=UTF-8''${
        encodeURIComponent(fileName)
      }`,
    };
  }

  response(): Response {
    return new Response(this.bytes, { headers: this.headers });
  }
}

export function fileNameOf({ name, extension }: { name: string; extension: string }): string {
  const words = name.normalize("NFKC").match(/[\p{L}\d]+/gu) ?? ["file"];
  return `${[...words.join("-")].slice(0, MAX_NAME_LENGTH).join("")}.${extension}`;
}
