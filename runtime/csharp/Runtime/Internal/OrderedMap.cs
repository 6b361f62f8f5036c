using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Things by name, in an order that ids, defaults and messages depend on.</summary>
    internal class OrderedMap<T> where T : class
    {
        private readonly List<string> names = new();
        private readonly Dictionary<string, T> items = new();

        public IReadOnlyList<string> Names => names;
        public int Count => names.Count;
        public IEnumerable<T> Values => names.Select(name => items[name]);
        public IEnumerable<(string Name, T Item)> Entries => names.Select(name => (name, items[name]));

        /// <summary>Null if there is none.</summary>
        public T? this[string name] => items.TryGetValue(name, out var item) ? item : null;

        public bool Has(string name) => items.ContainsKey(name);

        /// <summary>A name that is already here keeps its place.</summary>
        public void Set(string name, T item)
        {
            if (!Has(name)) names.Insert(PlaceFor(name), name);
            items[name] = item;
        }

        public OrderedMap<TResult> Map<TResult>(Func<string, T, TResult> convert) where TResult : class
        {
            var result = new OrderedMap<TResult>();
            foreach (var (name, item) in Entries) result.Set(name, convert(name, item));
            return result;
        }

        public OrderedMap<T> With(OrderedMap<T> additions)
        {
            var result = Map((_, item) => item);
            foreach (var (name, item) in additions.Entries) result.Set(name, item);
            return result;
        }

        protected virtual int PlaceFor(string name) => Count;
    }
}
