//! A crate's modules, and which of them defines each name that another uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, Item, ItemMod, Lit, Token, UseTree, Visibility};

/// Globs may lead round and round, so a name is followed only this far.
const MOST_HOPS: u32 = 8;

type Names = Vec<String>;

/// The modules, by their paths from the root.
pub struct Crate(BTreeMap<Names, Module>);

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    aliases: BTreeMap<String, Names>,
    globs: Vec<Names>,
    used: Vec<Names>,
}

/// Where a path leads.
struct Found {
    module: Names,
    /// Whether to the module itself, rather than to something that it defines.
    is_whole: bool,
}

impl Crate {
    pub fn read(root: &Path) -> Result<Self> {
        let mut modules = Self(BTreeMap::new());
        modules.add(Names::new(), root, root.parent().context("no folder")?, &parse(root)?)?;
        Ok(modules)
    }

    fn add(&mut self, path: Names, file: &Path, folder: &Path, items: &[Item]) -> Result<()> {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let Item::Mod(child) = item else {
                module.defined.extend(name_of(item));
                module.visit_item(item);
                continue;
            };
            if is_for_tests(child) {
                continue;
            }
            let name = child.ident.to_string();
            let (folder, path) = (folder.join(&name), [&path[..], &[name]].concat());
            if let Some((_, items)) = &child.content {
                self.add(path, file, &folder, items)?;
            } else {
                let named = stated_path(child).map(|stated| file.with_file_name(stated));
                let places =
                    named.into_iter().chain([folder.join("mod.rs"), folder.with_extension("rs")]);
                let file = places
                    .flat_map(fs::canonicalize)
                    .next()
                    .with_context(|| format!("no module {}", folder.display()))?;
                // A stated path may lead anywhere, and the children of a `mod.rs` lie beside it.
                let beside = file.parent().filter(|_| file.ends_with("mod.rs"));
                self.add(path, &file, beside.unwrap_or(&folder), &parse(&file)?)?;
            }
        }
        self.0.insert(path, module);
        Ok(())
    }

    /// For each file, the others that it imports.
    pub fn imports(&self) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
        let mut imports = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
        for (here, module) in &self.0 {
            let found = module.used.iter().filter_map(|path| {
                // One word that names a module is a variable.
                self.follow(here, path, MOST_HOPS).filter(|it| path.len() > 1 || !it.is_whole)
            });
            let files = found.map(|found| self.0[&found.module].file.clone());
            imports
                .entry(module.file.clone())
                .or_default()
                .extend(files.filter(|it| *it != module.file));
        }
        imports
    }

    fn follow(&self, from: &[String], path: &[String], hops: u32) -> Option<Found> {
        let Some((name, rest)) = path.split_first() else {
            return Some(Found { module: from.to_owned(), is_whole: true });
        };
        let (module, child) = (&self.0[from], [from, &path[..1]].concat());
        let is_defined = module.defined.contains(name);
        let alias = module.aliases.get(name);
        // A function may share its module's name, and then stands last.
        let is_child =
            self.0.contains_key(&child) && (!rest.is_empty() || !is_defined && alias.is_none());
        match name.as_str() {
            "crate" => self.follow(&[], rest, hops),
            "self" => self.follow(from, rest, hops),
            "super" => self.follow(from.split_last()?.1, rest, hops),
            _ if is_child => self.follow(&child, rest, hops),
            _ if is_defined => Some(Found { module: from.to_owned(), is_whole: false }),
            _ => {
                let hops = hops.checked_sub(1)?;
                let through =
                    |prefix: &[String], rest| self.follow(from, &[prefix, rest].concat(), hops);
                match alias {
                    Some(target) => through(target, rest),
                    None => module.globs.iter().find_map(|glob| through(glob, path)),
                }
            }
        }
    }
}

impl Module {
    fn add_use(&mut self, mut path: Names, tree: &UseTree, is_export: bool) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_use(path.clone(), it, is_export));
            }
            UseTree::Glob(_) => self.globs.push(path.clone()),
            UseTree::Name(last) => {
                path.extend((last.ident != "self").then(|| last.ident.to_string()));
                self.aliases.extend(path.last().map(|name| (name.clone(), path.clone())));
            }
            UseTree::Rename(last) => {
                path.push(last.ident.to_string());
                self.aliases.insert(last.rename.to_string(), path.clone());
            }
        }
        self.used.extend((!is_export).then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Names::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

fn parse(file: &Path) -> Result<Vec<Item>> {
    let read = || anyhow::Ok(syn::parse_file(&fs::read_to_string(file)?)?.items);
    read().with_context(|| file.display().to_string())
}

fn is_for_tests(module: &ItemMod) -> bool {
    let mut lists = module.attrs.iter().filter_map(|it| it.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// What a `#[path = "…"]` says.
fn stated_path(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|it| it.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}
