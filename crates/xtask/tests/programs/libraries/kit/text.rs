pub const LINES: &str = "one
        two   

/// three \
    // four";

pub const RAW: &str = r#"
	tab "quoted" \n crate::x #[cfg(test)]
    /* 숨바꼭질 🦀 */"#;

pub const FILE: &str = include_str!("elsewhere/data.txt");
pub const BYTES: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/elsewhere/data.txt"));

pub fn 이름() -> (&'static str, &'static str, char) {
    (env!("CARGO_PKG_NAME"), stringify!(crate::text), '"')
}
