import { Type } from "@sinclair/typebox";
import { exactlyOneOf, Flag, optional, Text, TextList } from "./fields.ts";

const Scopes = Type.Record(Type.String(), Text, { whenOmitted: {} });
const flowFields = { refreshUrl: optional(Text), scopes: Scopes };
const description = optional(Text);

/** The schema of the specification's `AuthorizationCodeOAuthFlow`. */
export const AuthorizationCodeOAuthFlow = Type.Object({
  authorizationUrl: Text,
  tokenUrl: Text,
  ...flowFields,
  pkceRequired: optional(Flag),
});

/** The schema of the specification's `ClientCredentialsOAuthFlow`. */
export const ClientCredentialsOAuthFlow = Type.Object({ tokenUrl: Text, ...flowFields });

/** The schema of the specification's `ImplicitOAuthFlow`. */
export const ImplicitOAuthFlow = Type.Object({ authorizationUrl: optional(Text), ...flowFields });

/** The schema of the specification's `PasswordOAuthFlow`. */
export const PasswordOAuthFlow = Type.Object({ tokenUrl: optional(Text), ...flowFields });

/** The schema of the specification's `DeviceCodeOAuthFlow`. */
export const DeviceCodeOAuthFlow = Type.Object({
  deviceAuthorizationUrl: Text,
  tokenUrl: Text,
  ...flowFields,
});

// 1.0 allows one flow to a scheme, but cards that began in 0.3 often list several, so all are kept.
/** The schema of the specification's `OAuthFlows`. */
export const OAuthFlows = Type.Object({
  authorizationCode: optional(AuthorizationCodeOAuthFlow),
  clientCredentials: optional(ClientCredentialsOAuthFlow),
  implicit: optional(ImplicitOAuthFlow),
  password: optional(PasswordOAuthFlow),
  deviceCode: optional(DeviceCodeOAuthFlow),
});

/** The schema of the specification's `APIKeySecurityScheme`. */
export const APIKeySecurityScheme = Type.Object({ description, location: Text, name: Text });

/** The schema of the specification's `HTTPAuthSecurityScheme`. */
export const HTTPAuthSecurityScheme = Type.Object({
  description,
  scheme: Text,
  bearerFormat: optional(Text),
});

/** The schema of the specification's `OAuth2SecurityScheme`. */
export const OAuth2SecurityScheme = Type.Object({
  description,
  flows: OAuthFlows,
  oauth2MetadataUrl: optional(Text),
});

/** The schema of the specification's `OpenIdConnectSecurityScheme`. */
export const OpenIdConnectSecurityScheme = Type.Object({ description, openIdConnectUrl: Text });

/** The schema of the specification's `MutualTlsSecurityScheme`. */
export const MutualTlsSecurityScheme = Type.Object({ description });

const schemeKinds = {
  apiKeySecurityScheme: optional(APIKeySecurityScheme),
  httpAuthSecurityScheme: optional(HTTPAuthSecurityScheme),
  oauth2SecurityScheme: optional(OAuth2SecurityScheme),
  openIdConnectSecurityScheme: optional(OpenIdConnectSecurityScheme),
  mtlsSecurityScheme: optional(MutualTlsSecurityScheme),
};

/** The schema of the specification's `SecurityScheme`. */
export const SecurityScheme = Type.Object(schemeKinds, exactlyOneOf(...Object.keys(schemeKinds)));

/** The schema of the specification's `StringList`. */
export const StringList = Type.Object({ list: optional(TextList) });

/** The schema of the specification's `SecurityRequirement`. */
export const SecurityRequirement = Type.Object({
  schemes: Type.Record(Type.String(), StringList, { whenOmitted: {} }),
});
