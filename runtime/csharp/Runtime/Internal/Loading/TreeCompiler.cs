using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class TreeCompiler
    {
        // Both count subtrees as expanded, which a few lines of JSON can make enormous.
        public const int MaxNodes = 100_000;
        public const int MaxDepth = 300;

        private static readonly string[] NodeTypes = NodeKind.ByType.Names.ToArray();

        private readonly CompiledTree tree;
        private readonly bool isTraced;
        private readonly Dictionary<string, int> timers = new();

        // The trees being expanded, outermost first.
        private readonly List<string> openTrees = new();
        private int depth;

        private TreeCompiler(Declarations declared, CompiledTree tree, bool isTraced) =>
            (Declared, this.tree, this.isTraced) = (declared, tree, isTraced);

        public Declarations Declared { get; }
        public Layout Layout => tree.Layout;

        public static CompiledTree Compile(string? name, Declarations declared, Layout common, bool isTraced)
        {
            var tree = new CompiledTree(name, common.Fork(), declared.Keys);
            if (name == null) return tree;
            var parameters = declared.Trees[name]!.Parameters
                .Map((parameter, key) => tree.Layout.Key($"root:{parameter}", key, key.Default));
            tree.Keys = tree.Keys.With(parameters);
            var compiler = new TreeCompiler(declared, tree, isTraced);
            tree.Root = compiler.CompileRoot(name, tree.Keys, parent: null, prefix: "");
            return tree;
        }

        /// <summary>Compiles another tree in a subtree node's place.</summary>
        public Node Expand(NodeContext caller, string name, OrderedMap<Key> parameters)
        {
            if (!openTrees.Contains(name))
                return CompileRoot(name, Declared.Keys.With(parameters), caller.Traced, caller.Traced.Instance + "/");
            var cycle = openTrees.SkipWhile(open => open != name).Append(name);
            caller.Fields.Report($"A tree cannot run itself: {string.Join(" \u2192 ", cycle)}.", "tree");
            return Node.Failing;
        }

        /// <summary>The cell of a cooldown timer that several nodes name.</summary>
        public int SharedTimer(string name) =>
            timers.TryGetValue(name, out var cell) ? cell : timers[name] = Layout.Time($"timer:{name}");

        private Node CompileRoot(string name, OrderedMap<Key> keys, TracedNode? parent, string prefix)
        {
            var fields = Declared.Trees[name]!.Fields;
            var root = fields.Object("root");
            if (!fields.Has("root") || Disabled.IsLeftOut(root.Source)) return Node.Failing;
            openTrees.Add(name);
            var node = CompileNode(root, keys, parent, prefix);
            openTrees.Remove(name);
            return node;
        }

        private Node CompileNode(Reader fields, OrderedMap<Key> keys, TracedNode? parent, string prefix)
        {
            fields.Require("type", "A node needs a type.");
            var type = fields.Choice("type", NodeTypes);
            fields.Allow("id", "label", "note", "script", "case", "weight");
            fields.Flag("disabled");
            if (type == null || ExceedsLimits(fields)) return Node.Failing;
            var id = Json.AsText(fields.Source["id"]);
            var traced = new TracedNode(id, prefix + id, fields.Source, parent);
            var placed = new PlacedNode(traced);
            tree.Nodes.Set(traced.Instance, placed);
            var serial = tree.Nodes.Count;
            var kind = NodeKind.ByType[type]!;

            depth++;
            var children = new List<Child>();
            foreach (var child in fields.List("children").Where(child => !Disabled.IsLeftOut(child.Source)))
                children.Add(new Child(CompileNode(child, keys, traced, prefix), child));
            FitChildren(fields, kind.Holds, children);
            var node = kind.Compile(new NodeContext(this, fields, traced, serial, children, new Scope(keys)));
            depth--;
            return placed.Compiled = isTraced ? new TracingNode(node, traced) : node;
        }

        private static void FitChildren(Reader fields, Holds holds, List<Child> children)
        {
            if (holds == Holds.None && children.Count > 0) fields.Report("This node cannot have children.");
            if (holds != Holds.One || children.Count == 1) return;
            fields.Report($"This node needs exactly one child, but has {children.Count}.");
            if (children.Count == 0) children.Add(new Child(Node.Failing, fields));
        }

        private bool ExceedsLimits(Reader fields)
        {
            if (tree.IsTooBig) fields.Allow(fields.Names.ToArray());
            else if (depth >= MaxDepth || tree.Nodes.Count >= MaxNodes)
            {
                tree.IsTooBig = true;
                fields.Report($"With its subtrees, a tree may have {MaxNodes} nodes on {MaxDepth} levels.");
            }
            return tree.IsTooBig;
        }
    }
}
