import { Type } from "@sinclair/typebox";
import { exactlyOneOf, Flag, optional, Text, TextList } from "./fields.ts";

const Scopes = Type.Record(Type.String(), Text, { whenOmitted: {} });
const flowFields = { refreshUrl: optional(Text), scopes: Scopes };
const description = optional(Text);

export const AuthorizationCodeOAuthFlow = Type.Object({
  authorizationUrl: Text,
  tokenUrl: Text,
  ...flowFields,
  pkceRequired: optional(Flag),
});
export const ClientCredentialsOAuthFlow = Type.Object({ tokenUrl: Text, ...flowFields });
export const ImplicitOAuthFlow = Type.Object({ authorizationUrl: optional(Text), ...flowFields });
export const PasswordOAuthFlow = Type.Object({ tokenUrl: optional(Text), ...flowFields });
export const DeviceCodeOAuthFlow = Type.Object({
  deviceAuthorizationUrl: Text,
  tokenUrl: Text,
  ...flowFields,
});

// 1.0 allows one flow to a scheme, but cards that began in 0.3 often list several, so all are kept.
export const OAuthFlows = Type.Object({
  authorizationCode: optional(AuthorizationCodeOAuthFlow),
  clientCredentials: optional(ClientCredentialsOAuthFlow),
  implicit: optional(ImplicitOAuthFlow),
  password: optional(PasswordOAuthFlow),
  deviceCode: optional(DeviceCodeOAuthFlow),
});

export const APIKeySecurityScheme = Type.Object({ description, location: Text, name: Text });
export const HTTPAuthSecurityScheme = Type.Object({
  description,
  scheme: Text,
  bearerFormat: optional(Text),
});
export const OAuth2SecurityScheme = Type.Object({
  description,
  flows: OAuthFlows,
  oauth2MetadataUrl: optional(Text),
});
export const OpenIdConnectSecurityScheme = Type.Object({ description, openIdConnectUrl: Text });
export const MutualTlsSecurityScheme = Type.Object({ description });

const schemeKinds = {
  apiKeySecurityScheme: optional(APIKeySecurityScheme),
  httpAuthSecurityScheme: optional(HTTPAuthSecurityScheme),
  oauth2SecurityScheme: optional(OAuth2SecurityScheme),
  openIdConnectSecurityScheme: optional(OpenIdConnectSecurityScheme),
  mtlsSecurityScheme: optional(MutualTlsSecurityScheme),
};
export const SecurityScheme = Type.Object(schemeKinds, exactlyOneOf(...Object.keys(schemeKinds)));

export const StringList = Type.Object({ list: optional(TextList) });

export const SecurityRequirement = Type.Object({
  schemes: Type.Record(Type.String(), StringList, { whenOmitted: {} }),
});
