//! The objects that a rule's functions are given: `around`, `group` and `board`.

use std::cell::OnceCell;
use std::rc::Rc;

use mlua::{AnyUserData, Function, MetaMethod, Table, UserData, UserDataFields, UserDataMethods};

use crate::base::phrase::Phrase;
use crate::base::problem::{Result, excerpt};
use crate::engine::lua::{Callback, read_only};
use crate::logic::grid::{Offset, Point};
use crate::logic::rules::{Board, Layout, Probe};

/// Makes a misspelled member an error with a suggestion, where Lua would say `nil`.
pub fn refuse_others<T>(
    methods: &mut impl UserDataMethods<T>,
    object: fn() -> Phrase,
    members: &'static [&'static str],
) {
    methods.add_meta_function(MetaMethod::Index, move |_, (_, name): (AnyUserData, String)| {
        let problem = problem!("no-member", object = object(), name = excerpt(&name));
        Err::<(), _>(problem.suggest(&name, members).into())
    });
    methods.add_meta_function(MetaMethod::NewIndex, move |_, (_, name): (AnyUserData, String)| {
        Err::<(), _>(problem!("member-read-only", name = excerpt(&name), object = object()).into())
    });
}

/// `around` in a clue, and `group` in a law.
pub struct GroupObject {
    pub probe: Probe,
    pub board: AnyUserData,
    /// The metatable of the runs along a line, which cost only as much as is read of them.
    line_runs: OnceCell<Table>,
}

impl GroupObject {
    pub const MEMBERS: &[&str] = &[
        "mines",
        "dyed_mines",
        "weight",
        "size",
        "x",
        "y",
        "board",
        "is_mine",
        "mine",
        "kind",
        "has",
        "runs",
        "spread",
        "at_least",
    ];

    /// The object for the calls of one function.
    pub fn given_to(
        function: &Callback,
        probe: &Probe,
        board: &Rc<Board>,
        mines: u32,
    ) -> Result<AnyUserData> {
        let lua = function.sandbox().lua();
        let view = BoardObject { board: Rc::clone(board), mines, marks: Marks::None };
        let (board, line_runs) = (lua.create_userdata(view)?, OnceCell::new());
        Ok(lua.create_userdata(Self { probe: probe.clone(), board, line_runs })?)
    }

    fn runs(&self, lua: &mlua::Lua) -> mlua::Result<Table> {
        if !self.probe.is_on_a_line() {
            return lua.create_sequence_from(self.probe.runs()?);
        }
        if self.line_runs.get().is_none() {
            let (counted, measured) = (self.probe.clone(), self.probe.clone());
            let events = read_only::lazy_list(
                lua,
                move || counted.run_count(),
                move |run| measured.run_length(run),
            )?;
            self.line_runs.get_or_init(|| events);
        }
        let runs = lua.create_table()?;
        runs.set_metatable(self.line_runs.get().cloned())?;
        Ok(runs)
    }
}

impl UserData for GroupObject {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        fields.add_field_method_get("mines", |_, group| Ok(group.probe.mines()));
        fields.add_field_method_get("dyed_mines", |_, group| Ok(group.probe.dyed_mines()));
        fields.add_field_method_get("weight", |_, group| Ok(group.probe.weight()));
        fields.add_field_method_get("size", |_, group| Ok(group.probe.size()));
        fields.add_field_method_get("x", |_, group| Ok(group.probe.place().x));
        fields.add_field_method_get("y", |_, group| Ok(group.probe.place().y));
        fields.add_field_method_get("board", |_, group| Ok(group.board.clone()));
        fields.add_field_method_get("is_mine", |_, group| Ok(group.probe.mine(Offset::ZERO)?));
    }

    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods
            .add_method("mine", |_, group, (dx, dy)| Ok(group.probe.mine(Offset::new(dx, dy))?));
        methods.add_method("kind", |_, group, (dx, dy)| {
            Ok(group.probe.kind(Offset::new(dx, dy))?.map(|kind| kind + 1))
        });
        methods.add_method("has", |_, group, (dx, dy)| Ok(group.probe.has(Offset::new(dx, dy))?));
        methods.add_method("runs", |lua, group, ()| group.runs(lua));
        methods.add_method("spread", |_, group, visit: Function| {
            group.probe.spread(|to, steps| visit.call::<bool>((to.dx, to.dy, steps)))
        });
        methods.add_method("at_least", |_, group, least| {
            group.probe.at_least(least);
            Ok(())
        });
        refuse_others(methods, || phrase!("a-group"), Self::MEMBERS);
    }
}

pub struct BoardObject {
    pub board: Rc<Board>,
    pub mines: u32,
    pub marks: Marks,
}

/// What a `board` tells of each cell, besides whether it exists.
pub enum Marks {
    None,
    KeepSafe(Vec<bool>),
    Mines(Layout),
}

impl BoardObject {
    pub const MEMBERS: &[&str] = &["width", "height", "mines", "has", "keep_safe", "mine", "kind"];
}

impl UserData for BoardObject {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        fields.add_field_method_get("width", |_, view| Ok(view.board.size.width()));
        fields.add_field_method_get("height", |_, view| Ok(view.board.size.height()));
        fields.add_field_method_get("mines", |_, view| Ok(view.mines));
    }

    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        let cell = |view: &Self, (x, y)| view.board.cell(Point::new(x, y));
        methods.add_method("has", move |_, view, at| Ok(cell(view, at).is_some()));
        methods.add_method("keep_safe", move |_, view, at| match &view.marks {
            Marks::KeepSafe(safe) => Ok(cell(view, at).is_none_or(|cell| safe[cell])),
            _ => Err(problem!("keep-safe-misplaced").into()),
        });
        methods.add_method("mine", move |_, view, at| match &view.marks {
            Marks::Mines(mines) => Ok(cell(view, at).is_some_and(|cell| mines[cell])),
            _ => Err(problem!("mine-misplaced").into()),
        });
        methods.add_method("kind", move |_, view, at| match &view.marks {
            Marks::Mines(mines) => Ok(cell(view, at).and_then(|cell| Some(mines.kind(cell)? + 1))),
            _ => Err(problem!("kind-misplaced").into()),
        });
        refuse_others(methods, || phrase!("a-board"), Self::MEMBERS);
    }
}
