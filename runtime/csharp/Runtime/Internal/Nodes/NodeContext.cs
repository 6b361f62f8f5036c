using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class Child
    {
        public Child(Node node, Reader fields, (int, int) serials = default) =>
            (Node, Fields, Serials) = (node, fields, serials);

        public Node Node { get; }
        public Reader Fields { get; }
        public string Id => Json.AsText(Fields.Source["id"]);

        /// <summary>Of its own node, and of the last under it.</summary>
        public (int First, int Last) Serials { get; }
    }

    /// <summary>What a node is given while it is compiled.</summary>
    internal sealed class NodeContext
    {
        public NodeContext(
            TreeCompiler compiler, Reader fields, TracedNode traced, int serial, List<Child> children, Scope scope)
        {
            (Compiler, Fields, Traced, Serial, Children) = (compiler, fields, traced, serial, children);
            Scope = scope;
        }

        public TreeCompiler Compiler { get; }
        public Reader Fields { get; }
        public TracedNode Traced { get; }

        /// <summary>Counts the tree's nodes from 1, subtrees expanded.</summary>
        public int Serial { get; }

        /// <summary>The enabled children. A decorator always gets one.</summary>
        public List<Child> Children { get; }

        public Scope Scope { get; }
        public Declarations Declared => Compiler.Declared;

        public string SlotName(string name) => $"{Traced.Instance}.{name}";

        public int Counter(string name, double max) => Compiler.Layout.Counter(SlotName(name), max, Traced.Instance);

        public int Choice(string name, IEnumerable<string> labels) =>
            Compiler.Layout.Choice(SlotName(name), labels, Traced.Instance);

        /// <summary>For one of the children, from 1, or 0 for none. It follows that child through an edit.</summary>
        public int ChildCell(string name, List<Child> children) =>
            Choice(name, children.Select(child => child.Id).Prepend(""));

        public int Time(string name) => Compiler.Layout.Time(SlotName(name), Traced.Instance);

        /// <summary>
        /// Reads "bind". A parameter bound to a key is that key, and one bound to any other formula is read-only.
        /// <paramref name="makeOwn"/> makes the key of one that is given a constant, or nothing.
        /// </summary>
        public OrderedMap<Key> Bind(
            OrderedMap<KeyDefinition> parameters, Func<string, KeyDefinition, Value?, Key> makeOwn)
        {
            var bind = Fields.Object("bind");
            foreach (var name in bind.Names.Where(name => !parameters.Has(name)))
                bind.Report(Wording.UnknownName("parameter", name, parameters.Names), name);

            Key KeyFor(string name, KeyDefinition definition)
            {
                if (!bind.Has(name) || bind.Argument(name, Scope, definition) is not { } bound)
                    return makeOwn(name, definition, default);
                if (bind.HasFormula(name)) return bound.Key ?? Compiler.Formulas.Key(definition, bound);
                return makeOwn(name, definition, JsonValues.Frozen(bound.Literal));
            }

            return TargetKey.Tie(Compiler.Layout, parameters, KeyFor, Declared.Keys);
        }

        /// <summary>The children of a utility node or state machine, by the option or state that each serves.</summary>
        public OrderedMap<Child> ChildrenByCase(string noun)
        {
            var byCase = new OrderedMap<Child>();
            foreach (var child in Children)
            {
                child.Fields.Require("case", $"Say which {noun} this node is for.");
                if (child.Fields.Text("case") is not { } name) continue;
                if (byCase.Has(name)) child.Fields.Report($"The {noun} \"{name}\" already has a node.", "case");
                else byCase.Set(name, child);
            }
            return byCase;
        }
    }
}
