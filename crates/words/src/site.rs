//! The messages in the forms that the site's build puts into its pages and scripts.

pub struct Message {
    pub id: &'static str,
    /// What scripts call it: the id in camel case.
    pub name: &'static str,
    /// English, and then each language that has a wording of its own.
    pub wordings: &'static [Wording],
}

pub struct Wording {
    pub tag: &'static str,
    /// Only a message without arguments has one.
    pub text: Option<&'static str>,
    /// A JavaScript export, with its types in JSDoc.
    pub export: &'static str,
}

impl Message {
    pub fn wording(&self, tag: &str) -> &Wording {
        self.wordings.iter().find(|wording| wording.tag == tag).unwrap_or(&self.wordings[0])
    }
}

pub const MESSAGES: &[Message] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
