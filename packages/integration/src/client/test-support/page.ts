import { connect } from "@a2a/client";

globalThis.connect = connect;
