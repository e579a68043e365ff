import { useEffect } from "react";

const LONGEST_SIDE_PX = 1600;

/** A phone's photograph is several times the limit, so it is made smaller before it is sent. */
export default function ShrinkPicture({ inputId, maxBytes }: { inputId: string; maxBytes: number }): null {
  useEffect(() => {
    const input = document.getElementById(inputId);
    if (!(input instanceof HTMLInputElement)) return;
    input.form?.addEventListener("submit", async (event) => {
      const file = input.files?.[0];
      if (!file || file.size <= maxBytes) return;
      event.preventDefault();
      // What cannot be read here goes as it is, and the server says what is wrong with it.
      const smaller = await shrunk(file, maxBytes).catch(() => file);
      const files = new DataTransfer();
      files.items.add(smaller);
      input.files = files.files;
      input.form?.submit();
    });
  }, []);
  return null;
}

async function shrunk(file: File, maxBytes: number): Promise<File> {
  const picture = await createImageBitmap(file);
  for (let scale = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));; scale *= 0.75) {
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
    if (blob.size <= maxBytes) return new File([blob], "picture.jpg", { type: blob.type });
  }
}
