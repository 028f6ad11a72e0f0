import { config } from "zod/v4/core";

// zod would probe for `eval`, which the page's content security policy forbids and reports. Import this first.
config({ jitless: true });
