/** Whether text can be a header's name or an authentication scheme: a token of RFC 9110. */
export const isHeaderToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** Whether text can be a header's value on every runtime, and arrive as it was sent. */
export const isHeaderValue = (text: string): boolean => /^[ -~]*$/.test(text) && text === text.trim();
