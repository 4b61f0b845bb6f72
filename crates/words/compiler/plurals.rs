//! The plural categories that a language states, in CLDR's syntax for whole numbers.

const CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

#[derive(Default)]
pub struct Plurals(Vec<(&'static str, String)>);

impl Plurals {
    /// From the rule that each category has, if any has one.
    pub fn stated<'a>(rule_of: impl Fn(&str) -> Option<&'a str>) -> Result<Option<Self>, String> {
        let mut rules = Vec::new();
        for category in CATEGORIES {
            let Some(rule) = rule_of(category) else { continue };
            if !rule.split(" or ").flat_map(|it| it.split(" and ")).all(is_relation) {
                let example = "n = 0,1 or n % 10 = 2..4 and n % 100 != 12..14";
                return Err(format!("write `-plural-{category}` in the manner of `{example}`"));
            }
            rules.push((category, rule.to_owned()));
        }
        Ok((!rules.is_empty()).then_some(Self(rules)))
    }

    pub fn condition(&self, category: &str) -> Result<String, String> {
        if category == "other" {
            let rules = Vec::from_iter(self.0.iter().map(|(_, rule)| rule.as_str()));
            return Ok(format!("not {}", rules.join(" or ")));
        }
        let found = self.0.iter().find(|(name, _)| *name == category);
        let unstated = || format!("no whole number is [{category}], with no `-plural-{category}`");
        found.map(|(_, rule)| rule.clone()).ok_or_else(unstated)
    }
}

fn is_relation(relation: &str) -> bool {
    let number = |text: &str| text.parse::<u32>().ok();
    let are_ranges = |list: &str| {
        list.split(',').flat_map(|range| range.splitn(2, "..")).all(|end| number(end).is_some())
    };
    match Vec::from_iter(relation.split(' '))[..] {
        ["n", "=" | "!=", list] => are_ranges(list),
        ["n", "%", divisor, "=" | "!=", list] => number(divisor) > Some(0) && are_ranges(list),
        _ => false,
    }
}
