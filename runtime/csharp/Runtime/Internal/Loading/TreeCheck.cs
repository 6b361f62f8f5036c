using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Finds the problems of every tree without expanding any. A subtree is read again only for a use that could give
    /// it other problems: one that makes a parameter read-only, or lists its texts or fields.
    /// </summary>
    internal sealed class TreeCheck
    {
        private readonly Declarations declared;
        private readonly TreeSizes sizes;
        private readonly Dictionary<object, int> listIds = new();
        private readonly Dictionary<string, HashSet<string>> bindingsByTree = new();

        private TreeCheck(Declarations declared) => (this.declared, sizes) = (declared, new TreeSizes(declared));

        public static void Run(Declarations declared)
        {
            var check = new TreeCheck(declared);
            foreach (var name in declared.Trees.Names)
                check.Check(name, TreeCompiler.OwnParameters(name, declared, new Layout()));
        }

        private void Check(string name, OrderedMap<Key> parameters)
        {
            if (sizes.IsOverTotal || sizes.Oversized.Contains(name)) return;
            if (!bindingsByTree.TryGetValue(name, out var bindings)) bindingsByTree[name] = bindings = new();
            if (!bindings.Add(string.Join(",", parameters.Values.Select(BindingOf)))) return;
            if (bindings.Count > 1 && !sizes.Admit(name)) return;
            var scratch = new CompiledTree(name, new Layout(), declared.Keys);
            new TreeCompiler(declared, scratch, isTraced: false, Follow).CompileRoot(name, parameters, use: null);
        }

        private Node Follow(NodeContext use, string name, OrderedMap<Key> parameters)
        {
            if (!sizes.Loops.Contains(use.Fields.Source)) Check(name, parameters);
            return Node.Failing;
        }

        private string BindingOf(Key key)
        {
            var definition = key.Definition;
            var kind = $"{definition.TypeName} {key.IsWritable} {key.HasChanges} ";
            var hasFields = definition.Type == ValueKind.List || definition.Of != null;
            if ((hasFields ? definition.Fields : (object?)definition.Texts) is not { } list) return kind;
            if (!listIds.TryGetValue(list, out var id)) listIds[list] = id = listIds.Count;
            return kind + id;
        }
    }
}
